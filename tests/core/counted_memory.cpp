#include "counted_memory.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

int64_t allocations = 0;
int64_t allocations_until_failure = -1;

void* counted_allocation(size_t size, size_t alignment) noexcept {
    ++allocations;
    void* block = nullptr;
    return allocations_until_failure-- != 0 &&
                   posix_memalign(&block, alignment, std::max<size_t>(size, 1)) == 0
               ? block
               : nullptr;
}

} // namespace

int64_t hitmask::test::allocation_count() {
    return allocations;
}

void hitmask::test::fail_allocation_after(int64_t count) {
    allocations_until_failure = count;
}

void* operator new(size_t size, std::align_val_t alignment) {
    void* block = counted_allocation(size, static_cast<size_t>(alignment));
    return block ? block : throw std::bad_alloc();
}

void* operator new(size_t size) {
    return operator new (size, std::align_val_t{__STDCPP_DEFAULT_NEW_ALIGNMENT__});
}

void* operator new(size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return counted_allocation(size, __STDCPP_DEFAULT_NEW_ALIGNMENT__);
}

void operator delete(void* block) noexcept {
    std::free(block);
}

void operator delete(void* block, size_t /*size*/) noexcept {
    std::free(block);
}

void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
    std::free(block);
}

void operator delete(void* block, size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
    std::free(block);
}
