// The test program's operator new counts allocations, and can be made to fail.
#pragma once

#include <cstdint>

namespace hitmask::test {

int64_t allocation_count();
/// So many allocations succeed, then one fails. With -1, none does.
void fail_allocation_after(int64_t count);

} // namespace hitmask::test
