# The core's tests.
