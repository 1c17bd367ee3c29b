// Prints the standard that it was compiled as, and an answer from the library.
#include <hitmask/hitmask.h>

#include <cstdio>

int main() {
    std::printf("%ld %d\n", __cplusplus, hm_to_pixel(-0.5));
}
