#include "memory.hpp"

#include "sized.hpp"

#include <hitmask/base.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cassert>

namespace hm {
namespace {

constinit hm_allocator game_allocator{};
/// A block must go back to where it came from, so the allocator may change only while there is none.
constinit std::atomic<size_t> live_blocks = 0;

void* allocate_globally(size_t size, size_t alignment) {
    // A program that replaces operator new often leaves the aligned form alone.
    return alignment <= __STDCPP_DEFAULT_NEW_ALIGNMENT__ ? ::operator new(size)
                                                         : ::operator new(size, std::align_val_t(alignment));
}

} // namespace

void* allocate(size_t size, size_t alignment) {
    assert(std::has_single_bit(alignment));
    size = std::max<size_t>(size, 1);
    void* block = game_allocator.allocate ? game_allocator.allocate(game_allocator.context, size, alignment)
                                          : allocate_globally(size, alignment);
    if (!block) {
        throw std::bad_alloc();
    }
    live_blocks.fetch_add(1, std::memory_order_relaxed);
    return block;
}

void release(void* block, size_t size, size_t alignment) noexcept {
    if (!block) {
        return;
    }
    if (game_allocator.release) {
        game_allocator.release(game_allocator.context, block, std::max<size_t>(size, 1), alignment);
    } else if (alignment <= __STDCPP_DEFAULT_NEW_ALIGNMENT__) {
        ::operator delete(block);
    } else {
        ::operator delete(block, std::align_val_t(alignment));
    }
    live_blocks.fetch_sub(1, std::memory_order_relaxed);
}

} // namespace hm

using namespace hm;

hm_status hm_set_allocator(const hm_allocator* allocator) {
    const hm_allocator chosen = read_sized(allocator);
    if (!chosen.allocate != !chosen.release || live_blocks > 0) {
        return HM_ERROR_INVALID_ARGUMENT;
    }
    game_allocator = chosen;
    return HM_OK;
}
