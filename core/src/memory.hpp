// All of the library's memory comes from allocate(), so that a game's allocator sees every block.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace hm {

/// Never null: it throws std::bad_alloc. The alignment is a power of two.
void* allocate(size_t size, size_t alignment);
/// With the size and the alignment that the block was asked for with.
void release(void* block, size_t size, size_t alignment) noexcept;

/// For the standard containers.
template <class Item>
struct Allocator {
    using value_type = Item;

    Allocator() = default;
    template <class Other>
    Allocator(const Allocator<Other>& /*other*/) {}

    // The containers keep the count below PTRDIFF_MAX / sizeof(Item).
    Item* allocate(size_t count) { return static_cast<Item*>(hm::allocate(count * size, alignof(Item))); }
    void deallocate(Item* items, size_t count) noexcept { release(items, count * size, alignof(Item)); }
    bool operator==(const Allocator&) const = default;

private:
    static constexpr size_t size = sizeof(Item[1]);
};

template <class Item>
using List = std::vector<Item, Allocator<Item>>;
using Text = std::basic_string<char, std::char_traits<char>, Allocator<char>>;
/// Indices by the hash of what they stand for.
using HashIndex = std::unordered_multimap<uint64_t, uint32_t, std::hash<uint64_t>, std::equal_to<>,
                                          Allocator<std::pair<const uint64_t, uint32_t>>>;

/// The base of the objects that the interface hands out, which are made with `new`.
struct Allocated {
    static void* operator new(size_t size) { return allocate(size, alignof(std::max_align_t)); }
    static void operator delete(void* block, size_t size) { release(block, size, alignof(std::max_align_t)); }
};

template <class Object, class... Arguments>
std::shared_ptr<Object> make_shared_object(Arguments&&... arguments) {
    return std::allocate_shared<Object>(Allocator<Object>(), std::forward<Arguments>(arguments)...);
}

/// std::shared_ptr's own conversion would take its count from the global heap.
template <class Object, class Free>
std::shared_ptr<Object> share(std::unique_ptr<Object, Free> object) {
    const Free free = object.get_deleter();
    return {object.release(), free, Allocator<Object>()};
}

} // namespace hm
