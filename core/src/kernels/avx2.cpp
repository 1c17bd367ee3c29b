// The kernels with AVX2. portable.cpp says what each one does.
#include "kernels/pairs.hpp"

#if HM_HAS_AVX2

#include <immintrin.h>

namespace hm {
namespace {

using Vector = __m256i;

HM_AVX2 inline Vector load(const void* from) {
    return _mm256_loadu_si256(static_cast<const Vector*>(from));
}

HM_AVX2 inline bool any_bit(Vector bits) {
    return _mm256_testz_si256(bits, bits) == 0;
}

HM_AVX2 inline uint32_t top_bits(Vector bytes) {
    return static_cast<uint32_t>(_mm256_movemask_epi8(bytes));
}

HM_AVX2 inline Vector count_in_bytes(Vector bits) {
    const Vector table =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const Vector nibble = _mm256_set1_epi8(0x0F);
    return _mm256_add_epi8(_mm256_shuffle_epi8(table, _mm256_and_si256(bits, nibble)),
                           _mm256_shuffle_epi8(table, _mm256_and_si256(_mm256_srli_epi16(bits, 4), nibble)));
}

HM_AVX2 inline Vector bytes_to_words(Vector bytes) {
    return _mm256_sad_epu8(bytes, _mm256_setzero_si256());
}

HM_AVX2 inline int64_t sum_words(Vector words) {
    const __m128i half = _mm_add_epi64(_mm256_castsi256_si128(words), _mm256_extracti128_si256(words, 1));
    return _mm_cvtsi128_si64(_mm_add_epi64(half, _mm_unpackhi_epi64(half, half)));
}

/// A bit for each 32-bit or 64-bit lane that is 0.
template <class Row>
HM_AVX2 inline Row empty_lanes(Vector lanes) {
    const Vector zero = _mm256_setzero_si256();
    if constexpr (sizeof(Row) == 4) {
        return static_cast<Row>(_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(lanes, zero))));
    } else {
        return static_cast<Row>(_mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(lanes, zero))));
    }
}

HM_AVX2 inline Vector shared_lanes(const Aligned<uint32_t>& rows, int32_t row) {
    return _mm256_and_si256(_mm256_srlv_epi32(load(rows.first + row), _mm256_set1_epi32(rows.first_shift)),
                            _mm256_srlv_epi32(load(rows.second + row), _mm256_set1_epi32(rows.second_shift)));
}

HM_AVX2 inline Vector shared_lanes(const Aligned<Word>& rows, int32_t row) {
    return _mm256_and_si256(_mm256_srlv_epi64(load(rows.first + row), _mm256_set1_epi64x(rows.first_shift)),
                            load(rows.second + row));
}

HM_AVX2 inline Vector shared_lanes(const Strips& strips, int64_t strip, int64_t row) {
    const Word* under = strips.left + strip * strips.left_step + row;
    const Vector own = _mm256_srlv_epi64(load(under), _mm256_set1_epi64x(strips.shift));
    const Vector neighbour =
        _mm256_sllv_epi64(load(under + strips.left_step), _mm256_set1_epi64x(strips.neighbour_shift));
    return _mm256_and_si256(_mm256_or_si256(own, neighbour),
                            load(strips.right + strip * strips.right_step + row));
}

/// A span in each of 16 rows, in the right mask's columns.
struct Spans {
    Vector begin;
    Vector end;
};

HM_AVX2 inline Spans left_spans(const Runs& runs, int64_t plane, int64_t row) {
    const Vector distance = _mm256_set1_epi16(static_cast<int16_t>(runs.distance));
    const int16_t* from = runs.left + plane * runs.left_step + row;
    return {_mm256_sub_epi16(load(from), distance), _mm256_sub_epi16(load(from + runs.left_step), distance)};
}

HM_AVX2 inline Spans right_spans(const Runs& runs, int64_t plane, int64_t row) {
    const int16_t* from = runs.right + plane * runs.right_step + row;
    return {load(from), load(from + runs.right_step)};
}

HM_AVX2 inline Vector shared_lengths(const Spans& a, const Spans& b) {
    const Vector begin = _mm256_max_epi16(a.begin, b.begin);
    return _mm256_sub_epi16(_mm256_max_epi16(begin, _mm256_min_epi16(a.end, b.end)), begin);
}

HM_AVX2 inline Vector outer_lengths(const Runs& runs, int64_t row) {
    return shared_lengths(left_spans(runs, plane_outer, row), right_spans(runs, plane_outer, row));
}

HM_AVX2 inline Vector run_lengths(const Runs& runs, int64_t row) {
    Vector total = _mm256_setzero_si256();
    for (int64_t left = plane_runs; left < plane_intricate; left += 2) {
        const Spans spans = left_spans(runs, left, row);
        for (int64_t right = plane_runs; right < plane_intricate; right += 2) {
            total = _mm256_add_epi16(total, shared_lengths(spans, right_spans(runs, right, row)));
        }
    }
    return total;
}

struct Avx2Lanes {
    template <class Row>
    static constexpr int32_t lanes = sizeof(Vector) / sizeof(Row);

    template <class Row>
    HM_AVX2 static bool any(const Aligned<Row>& rows) {
        Vector found = _mm256_setzero_si256();
        for (int32_t row = 0; row < rows.side; row += lanes<Row>) {
            found = _mm256_or_si256(found, shared_lanes(rows, row));
        }
        return any_bit(found);
    }

    template <class Row>
    HM_AVX2 static int64_t area(const Aligned<Row>& rows) {
        Vector counts = _mm256_setzero_si256();
        for (int32_t row = 0; row < rows.side; row += lanes<Row>) {
            counts = _mm256_add_epi8(counts, count_in_bytes(shared_lanes(rows, row)));
        }
        return sum_words(bytes_to_words(counts));
    }

    template <class Row>
    HM_AVX2 static Row shared_rows(const Aligned<Row>& rows) {
        Row empty = 0;
        for (int32_t row = 0; row < rows.side; row += lanes<Row>) {
            empty |= empty_lanes<Row>(shared_lanes(rows, row)) << row;
        }
        return ~empty;
    }

    HM_AVX2 static uint32_t gaps(const Octagon& a, const Octagon& b, int32_t dx, int32_t dy) {
        // The low halves hold the lows. A sum wraps only at offsets for which the x or y lane finds a gap.
        const Vector shift = _mm256_add_epi32(
            _mm256_sign_epi32(_mm256_set1_epi32(dx), _mm256_setr_epi32(1, 0, 1, 1, 1, 0, 1, 1)),
            _mm256_sign_epi32(_mm256_set1_epi32(dy), _mm256_setr_epi32(0, 1, 1, -1, 0, 1, 1, -1)));
        const Vector moved = _mm256_add_epi32(load(&b), shift);
        const Vector fixed = load(&a);
        return top_bits(_mm256_cmpgt_epi32(_mm256_permute2x128_si256(fixed, moved, 0x20),
                                           _mm256_permute2x128_si256(moved, fixed, 0x31)));
    }

    HM_AVX2 static uint32_t contacts(const InnerBoxes& a, const InnerBoxes& b, int32_t dx, int32_t dy) {
        const Vector offset = _mm256_unpacklo_epi16(_mm256_set1_epi32(dx), _mm256_set1_epi32(dy));
        const Vector shift = _mm256_shuffle_epi32(offset, 0);
        const Vector low = _mm256_adds_epi16(load(b.low), shift);
        const Vector high = _mm256_adds_epi16(load(b.high), shift);
        // A box is met where both halves of its lane, x and y, are set.
        Vector found = _mm256_setzero_si256();
        for (size_t box = 0; box < InnerBoxes::count; ++box) {
            const Vector meets = _mm256_and_si256(
                _mm256_cmpgt_epi16(high, _mm256_set1_epi32(std::bit_cast<int32_t>(a.low[box]))),
                _mm256_cmpgt_epi16(_mm256_set1_epi32(std::bit_cast<int32_t>(a.high[box])), low));
            found = _mm256_max_epu32(found, meets);
        }
        return top_bits(_mm256_cmpeq_epi32(found, _mm256_set1_epi32(-1)));
    }

    HM_AVX2 static bool any(const Strips& strips, int32_t first) {
        Vector found = _mm256_setzero_si256();
        for (int64_t strip = 0; strip < strips.count; ++strip) {
            for (int64_t row = 0; row < block_rows; row += lanes<Word>) {
                found = _mm256_or_si256(found, shared_lanes(strips, strip, first + row));
            }
        }
        return any_bit(found);
    }

    HM_AVX2 static int64_t area(const Strips& strips, int32_t first, int32_t end) {
        Vector total = _mm256_setzero_si256();
        for (int64_t strip = 0; strip < strips.count; ++strip) {
            for (int64_t block = first; block < end; block += block_rows) {
                Vector counts = _mm256_setzero_si256();
                for (int64_t row = 0; row < block_rows; row += lanes<Word>) {
                    counts =
                        _mm256_add_epi8(counts, count_in_bytes(shared_lanes(strips, strip, block + row)));
                }
                total = _mm256_add_epi64(total, bytes_to_words(counts));
            }
        }
        return sum_words(total);
    }

    HM_AVX2 static int32_t first_row(const Strips& strips, int32_t first) {
        Vector found[block_rows / lanes<Word>] = {};
        for (int64_t strip = 0; strip < strips.count; ++strip) {
            for (int64_t part = 0; part < std::ssize(found); ++part) {
                found[part] =
                    _mm256_or_si256(found[part], shared_lanes(strips, strip, first + part * lanes<Word>));
            }
        }
        Word empty = 0;
        for (int64_t part = 0; part < std::ssize(found); ++part) {
            empty |= empty_lanes<Word>(found[part]) << part * lanes<Word>;
        }
        return std::countr_one(empty);
    }

    HM_AVX2 static bool spans_meet(const Runs& runs, int32_t first) {
        return any_bit(outer_lengths(runs, first));
    }

    HM_AVX2 static bool undecided(const Runs& runs, int32_t first) {
        const Vector intricate =
            _mm256_or_si256(load(runs.left + plane_intricate * runs.left_step + first),
                            load(runs.right + plane_intricate * runs.right_step + first));
        return any_bit(intricate) && _mm256_testz_si256(intricate, outer_lengths(runs, first)) == 0;
    }

    HM_AVX2 static int64_t area(const Runs& runs, int32_t first) {
        const Vector pairs = _mm256_madd_epi16(run_lengths(runs, first), _mm256_set1_epi16(1));
        const int64_t halves = sum_words(pairs);
        return (halves & UINT32_MAX) + (halves >> 32);
    }

    HM_AVX2 static bool any(const Runs& runs, int32_t first) { return any_bit(run_lengths(runs, first)); }

    HM_AVX2 static hm_point first_pixel(const Runs& runs, int32_t first) {
        // As unsigned numbers, the -1 of a pair that shares nothing comes last.
        const Vector none = _mm256_set1_epi16(-1);
        Vector leftmost = none;
        for (int64_t left = plane_runs; left < plane_intricate; left += 2) {
            const Spans a = left_spans(runs, left, first);
            for (int64_t right = plane_runs; right < plane_intricate; right += 2) {
                const Spans b = right_spans(runs, right, first);
                const Vector apart = _mm256_cmpeq_epi16(shared_lengths(a, b), _mm256_setzero_si256());
                leftmost =
                    _mm256_min_epu16(leftmost, _mm256_or_si256(_mm256_max_epi16(a.begin, b.begin), apart));
            }
        }
        int16_t columns[block_rows];
        std::memcpy(columns, &leftmost, sizeof columns);
        const int32_t row = std::countr_one(top_bits(_mm256_cmpeq_epi16(leftmost, none))) / 2;
        return {columns[row], first + row};
    }

    HM_AVX2 HM_NOINLINE static bool overlap_rows(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
        return shares_a_pixel<Avx2Lanes>({a, b, dx, dy});
    }
    HM_AVX2 HM_NOINLINE static bool overlap_large(const hm_mask& a, const hm_mask& b, int32_t dx,
                                                  int32_t dy) {
        return large_overlap<Avx2Lanes>(a, b, dx, dy);
    }
    HM_AVX2 HM_NOINLINE static int64_t area_large(const hm_mask& a, const hm_mask& b, int32_t dx,
                                                  int32_t dy) {
        return large_area<Avx2Lanes>(a, b, dx, dy);
    }
    HM_AVX2 HM_NOINLINE static bool point_large(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy,
                                                hm_point* out) {
        return large_point<Avx2Lanes>(a, b, dx, dy, out);
    }
};

HM_AVX2 bool avx2_overlap(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
    return pair_overlap<Avx2Lanes>(a, b, dx, dy);
}

HM_AVX2 int64_t avx2_area(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
    return pair_area<Avx2Lanes>(a, b, dx, dy);
}

HM_AVX2 bool avx2_point(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy, hm_point* out) {
    return pair_point<Avx2Lanes>(a, b, dx, dy, out);
}

HM_AVX2 int64_t avx2_free_steps(const hm_mask& a, const hm_mask& b, const Walker& walker, int64_t count) {
    return pair_free_steps<Avx2Lanes>(a, b, walker, count);
}

/// Eight rows of the box, from one line of a row of cells on.
template <int32_t Side>
HM_AVX2 HM_INLINE Vector joined_lanes(const CellsUnder<Side>& under, int32_t row, int32_t line) {
    Vector lanes = _mm256_srlv_epi32(load(under.cell(0, row) + line), _mm256_set1_epi32(under.x));
    for (int32_t column = 1; column < under.columns; ++column) {
        const Vector shift = _mm256_set1_epi32(column * under.width - under.x);
        lanes = _mm256_or_si256(lanes, _mm256_sllv_epi32(load(under.cell(column, row) + line), shift));
    }
    return lanes;
}

template <int32_t Side>
HM_AVX2 HM_NOINLINE bool overlap_cells_of(const Cells& cells, int32_t x, int32_t y, const uint32_t* body,
                                          uint32_t columns) {
    const CellsUnder<Side> under(cells, x, y, small_side);
    Vector found = _mm256_setzero_si256();
    for (int32_t line = 0; line < under.height; line += 8) {
        found = _mm256_or_si256(found,
                                _mm256_and_si256(joined_lanes(under, 0, under.y + line), load(body + line)));
    }
    for (int32_t row = 1; row < under.rows; ++row) {
        const uint32_t* over =
            body + (Side ? row * Side - under.y : std::min(row * under.height - under.y, small_side));
        for (int32_t line = 0; line < under.height; line += 8) {
            found =
                _mm256_or_si256(found, _mm256_and_si256(joined_lanes(under, row, line), load(over + line)));
        }
    }
    return _mm256_testz_si256(found, _mm256_set1_epi32(static_cast<int32_t>(columns))) == 0;
}

template <int32_t Side>
HM_AVX2 HM_NOINLINE bool read_window_of(const Cells& cells, int32_t x, int32_t y, int32_t height,
                                        Window& window) {
    const CellsUnder<Side> under(cells, x, y, height);
    Vector found = _mm256_setzero_si256();
    for (int32_t row = 0; row < under.rows; ++row) {
        // Every load comes before the first store, which for all the compiler knows could change the cells.
        Vector lanes[small_side / 8];
        for (int32_t line = 0; line < under.height; line += 8) {
            lanes[line / 8] = joined_lanes(under, row, line);
        }
        for (int32_t line = 0; line < under.height; line += 8) {
            found = _mm256_or_si256(found, lanes[line / 8]);
            _mm256_storeu_si256(reinterpret_cast<Vector*>(&window.storage[row * under.height + line]),
                                lanes[line / 8]);
        }
    }
    window.rows = window.storage + under.y;
    return any_bit(found);
}

int32_t square_side(const Cells& cells) {
    return cells.layout.cell_width == cells.layout.cell_height ? cells.layout.cell_width : 0;
}

bool avx2_overlap_cells(const Cells& cells, int32_t x, int32_t y, const uint32_t* body, uint32_t columns) {
    switch (square_side(cells)) {
    case 16: return overlap_cells_of<16>(cells, x, y, body, columns);
    case 32: return overlap_cells_of<32>(cells, x, y, body, columns);
    default: return overlap_cells_of<0>(cells, x, y, body, columns);
    }
}

bool avx2_read_window(const Cells& cells, int32_t x, int32_t y, int32_t height, Window& window) {
    switch (square_side(cells)) {
    case 16: return read_window_of<16>(cells, x, y, height, window);
    case 32: return read_window_of<32>(cells, x, y, height, window);
    default: return read_window_of<0>(cells, x, y, height, window);
    }
}

HM_AVX2 int64_t avx2_free_steps_in_windows(const Window& left, const Window& right, const uint32_t* body,
                                           const Walker& start, int64_t count) {
    int64_t steps = 0;
    for (Walker walker = start; steps < count; ++steps, walker.advance()) {
        const Vector down = _mm256_set1_epi32(static_cast<int32_t>(walker.at.x));
        const Vector up = _mm256_sub_epi32(_mm256_set1_epi32(small_side), down);
        Vector found = _mm256_setzero_si256();
        for (int64_t row = 0; row < small_side; row += 8) {
            const Vector under = _mm256_or_si256(_mm256_srlv_epi32(load(left.rows + walker.at.y + row), down),
                                                 _mm256_sllv_epi32(load(right.rows + walker.at.y + row), up));
            found = _mm256_or_si256(found, _mm256_and_si256(under, load(body + row)));
        }
        if (any_bit(found)) {
            break;
        }
    }
    return steps;
}

HM_AVX2 void avx2_pack_alpha(const uint8_t* pixels, size_t count, uint8_t threshold, Word* out) {
    const Vector limit = _mm256_set1_epi32(threshold);
    size_t done = 0;
    for (; done + 64 <= count; done += 64) {
        Word word = 0;
        for (size_t part = 0; part < 64; part += 8) {
            const Vector solid =
                _mm256_cmpgt_epi32(_mm256_srli_epi32(load(pixels + (done + part) * 4), 24), limit);
            word |= static_cast<Word>(_mm256_movemask_ps(_mm256_castsi256_ps(solid))) << part;
        }
        *out++ = word;
    }
    portable_kernels.pack_alpha(pixels + done * 4, count - done, threshold, out);
}

} // namespace

constinit const Kernels avx2_kernels{
    "avx2",          avx2_overlap,       avx2_area,        avx2_point,
    avx2_free_steps, avx2_overlap_cells, avx2_read_window, avx2_free_steps_in_windows,
    avx2_pack_alpha};

} // namespace hm

#endif
