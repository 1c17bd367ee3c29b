// A least-significant-digit radix sort.
#pragma once

#include "bits.hpp"
#include "memory.hpp"

#include <numeric>

namespace hm {

inline int bits_for(int64_t value) {
    return static_cast<int>(std::bit_width(static_cast<uint64_t>(value)));
}

/// Stable, by the lowest `bits` bits of key_of(item).
template <class Item, class KeyOf>
void sort_by_key(List<Item>& items, List<Item>& spare, int bits, KeyOf key_of) {
    // A table of counts much longer than the list costs more to clear than a pass over the list saves.
    const int widest = items.size() < 512 ? 6 : 11;
    const int passes = (bits + widest - 1) / widest;
    spare.resize(items.size());
    for (int pass = 0; pass < passes; ++pass) {
        const int width = (bits + passes - 1) / passes;
        const auto digit = [&, shift = pass * width, wanted = low_bits(width)](const Item& item) {
            return key_of(item) >> shift & wanted;
        };
        size_t starts[1 << 11];
        std::fill_n(starts, 1 << width, 0);
        for (const Item& item : items) {
            ++starts[digit(item)];
        }
        std::exclusive_scan(starts, starts + (1 << width), starts, size_t{0});
        for (const Item& item : items) {
            spare[starts[digit(item)]++] = item;
        }
        items.swap(spare);
    }
}

} // namespace hm
