// A caller's structs that start with their `size`, so that they can grow between versions.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace hm {

/// So many bytes of a caller's struct; the members past them are 0.
template <class Sized>
Sized read_bytes_of(const void* from, size_t size) {
    Sized result{};
    // A length that the compiler knows is copied with no call.
    if (size >= sizeof result) {
        std::memcpy(&result, from, sizeof result);
    } else {
        std::memcpy(&result, from, size);
    }
    return result;
}

/// Fills the members that lie within so many bytes of a caller's struct, but for its `size`.
template <class Sized>
void write_bytes_of(void* to, size_t size, const Sized& value) {
    constexpr size_t first = sizeof value.size;
    const auto* from = reinterpret_cast<const std::byte*>(&value) + first;
    if (size >= sizeof value) {
        std::memcpy(static_cast<std::byte*>(to) + first, from, sizeof value - first);
    } else if (size > first) {
        std::memcpy(static_cast<std::byte*>(to) + first, from, size - first);
    }
}

/// A null one is all zeroes.
template <class Sized>
Sized read_sized(const Sized* from) {
    return from ? read_bytes_of<Sized>(from, from->size) : Sized{};
}

template <class Sized>
void store_sized(Sized* out, const Sized& value) {
    if (out) {
        write_bytes_of(out, out->size, value);
    }
}

/// A caller's array, whose first element's `size` is the stride. A null one is empty.
template <class Sized>
class SizedArray {
public:
    SizedArray(const Sized* first, size_t count)
        : bytes_(reinterpret_cast<const std::byte*>(first)), count_(first ? count : 0),
          stride_(count_ > 0 ? first->size : 0) {}

    size_t size() const { return count_; }
    Sized operator[](size_t index) const {
        assert(index < count_);
        return read_bytes_of<Sized>(bytes_ + index * stride_, stride_);
    }

private:
    const std::byte* bytes_;
    size_t count_;
    size_t stride_;
};

} // namespace hm
