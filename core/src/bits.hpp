// Rows of pixels packed into 64-bit words, lowest bit first.
#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

namespace hm {

using Word = uint64_t;
inline constexpr Word all_bits = ~Word{0};

constexpr int64_t words_for(int64_t pixels) {
    return (pixels + 63) / 64;
}

/// The lowest `count` bits. A count outside 0 to 64 gives none or all.
constexpr Word low_bits(int64_t count) {
    return count >= 64 ? all_bits : (Word{1} << std::max<int64_t>(count, 0)) - 1;
}

constexpr Word bits_between(int64_t begin, int64_t end) {
    return low_bits(end) & ~low_bits(begin);
}

/// Without a target flag std::popcount is a library call. Where there is an instruction, compilers find it.
constexpr int64_t count_bits(Word word) {
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    return static_cast<int64_t>(((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

/// The 64 bits from `shift` on, of two neighbouring words.
constexpr Word funnel(Word low, Word high, int64_t shift) {
    assert(shift >= 0 && shift < 64);
    return low >> shift | high << 1 << (63 - shift);
}

/// Swaps the lowest bit with the highest, and so on, of a word or of each word in a vector.
template <class Words>
constexpr Words reverse_bits(Words word) {
    static_assert(sizeof word % sizeof(Word) == 0);
    const auto swap = [&](int width, Word low) { word = (word >> width & low) | (word & low) << width; };
    swap(1, 0x5555555555555555);
    swap(2, 0x3333333333333333);
    swap(4, 0x0F0F0F0F0F0F0F0F);
    // Compilers know these three as one instruction.
    swap(8, 0x00FF00FF00FF00FF);
    swap(16, 0x0000FFFF0000FFFF);
    swap(32, 0x00000000FFFFFFFF);
    return word;
}

/// Scrambles a value so that each bit depends on all the others (the SplitMix64 finaliser).
constexpr uint64_t scramble(uint64_t value) {
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
    value = (value ^ value >> 27) * 0x94D049BB133111EB;
    return value ^ value >> 31;
}

inline uint64_t hash_words(int32_t width, int32_t height, const Word* words, int64_t count) {
    uint64_t hash = scramble(static_cast<uint64_t>(width) << 32 | static_cast<uint64_t>(height));
    for (int64_t index = 0; index < count; ++index) {
        hash = scramble(hash ^ words[index]) + 1;
    }
    return hash;
}

/// A word of up to 64 pixels, each of which is is_solid(index).
template <class IsSolid>
Word pack_bits(size_t count, IsSolid is_solid) {
    assert(count <= 64);
    Word word = 0;
    for (size_t index = 0; index < count; ++index) {
        word |= Word{is_solid(index)} << index;
    }
    return word;
}

/// Reads up to eight bytes, lowest first.
inline Word load_little_endian(const uint8_t* bytes, size_t size) {
    assert(size <= sizeof(Word));
    Word word = 0;
    if (std::endian::native == std::endian::little && size == sizeof word) {
        std::memcpy(&word, bytes, sizeof word);
        return word;
    }
    for (size_t index = 0; index < size; ++index) {
        word |= Word{bytes[index]} << 8 * index;
    }
    return word;
}

/// A row that is read in place. Its words lie `step` apart, and its bits past the width are 0.
struct RowView {
    const Word* words;
    int64_t width;
    int64_t step = 1;

    Word word(int64_t index) const { return index >= 0 && index * 64 < width ? words[index * step] : 0; }
    /// The 64 pixels from any x on.
    Word read(int64_t x) const { return funnel(word(x >> 6), word((x >> 6) + 1), x & 63); }

    /// Calls visit(begin, end) for each run of solid pixels, from the left.
    template <class Visit>
    void for_each_run(Visit visit) const {
        int32_t begin = 0;
        Word inside = 0;
        for (int32_t x = 0; x < width; x += 64) {
            const Word bits = words[x / 64 * step];
            for (Word edges = bits ^ (bits << 1 | inside); edges != 0; edges &= edges - 1) {
                const int32_t edge = x + std::countr_zero(edges);
                if (inside) {
                    visit(begin, edge);
                }
                begin = edge;
                inside ^= 1;
            }
        }
        if (inside) {
            visit(begin, static_cast<int32_t>(width));
        }
    }

    void to_bytes(uint8_t* out) const {
        for (int64_t x = 0; x < width; ++x) {
            out[x] = words[x / 64 * step] >> (x & 63) & 1;
        }
    }
};

/// From the first solid pixel to just past the last; (0, 0) if there is none.
inline std::pair<int32_t, int32_t> solid_span(RowView row) {
    if (row.width > 0 && row.width <= 64 && row.words[0] != 0) {
        return {std::countr_zero(row.words[0]), 64 - std::countl_zero(row.words[0])};
    }
    int64_t first = 0;
    int64_t end = words_for(row.width);
    while (first < end && row.word(first) == 0) {
        ++first;
    }
    while (first < end && row.word(end - 1) == 0) {
        --end;
    }
    if (first == end) {
        return {0, 0};
    }
    return {static_cast<int32_t>(first * 64 + std::countr_zero(row.word(first))),
            static_cast<int32_t>(end * 64 - std::countl_zero(row.word(end - 1)))};
}

inline void fill_run(Word* row, int64_t begin, int64_t end, bool solid) {
    assert(begin >= 0);
    for (int64_t index = begin / 64; index * 64 < end; ++index) {
        const Word bits = bits_between(begin - index * 64, end - index * 64);
        row[index] = solid ? row[index] | bits : row[index] & ~bits;
    }
}

} // namespace hm
