// The kernels with AVX2. portable.cpp says what each one does.
#include "kernels/avx2.hpp"

#include "kernels/flipped_pairs.hpp"
#include "kernels/spreading.hpp"
#include "kernels/turned.hpp"

#if HM_HAS_AVX2

namespace hm {
namespace {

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

/// As `reverse_bits`: the bytes of each word change places, and each half of a byte is looked up.
HM_AVX2 inline Vector reversed(Vector words) {
    const Vector order =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8));
    const Vector table =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15));
    const Vector nibble = _mm256_set1_epi8(0x0F);
    const Vector bytes = _mm256_shuffle_epi8(words, order);
    return _mm256_or_si256(_mm256_shuffle_epi8(_mm256_slli_epi16(table, 4), _mm256_and_si256(bytes, nibble)),
                           _mm256_shuffle_epi8(table, _mm256_and_si256(_mm256_srli_epi16(bytes, 4), nibble)));
}

HM_AVX2 inline Vector shared_lanes(const MirroredStrip& strip, int64_t /*strip*/, int64_t row) {
    const Columns& under = strip.under;
    const Vector fixed = _mm256_and_si256(funnelled(under.low + row, under.high + row, under.shift),
                                          _mm256_set1_epi64x(static_cast<int64_t>(under.kept)));
    return _mm256_and_si256(fixed, reversed(load(strip.over + row)));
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

/// The same x and y in each of eight pairs of 16-bit lanes.
HM_AVX2 inline Vector corners_of(int32_t x, int32_t y) {
    return _mm256_unpacklo_epi16(_mm256_set1_epi16(static_cast<int16_t>(x)),
                                 _mm256_set1_epi16(static_cast<int16_t>(y)));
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

    template <class Flips>
    HM_AVX2 static uint32_t gaps(const Octagon& a, const Octagon& b, int32_t dx, int32_t dy, Flips flips) {
        // The low halves hold the lows. A sum wraps only at offsets for which the x or y lane finds a gap.
        const Vector shift = _mm256_add_epi32(
            _mm256_sign_epi32(_mm256_set1_epi32(dx), _mm256_setr_epi32(1, 0, 1, 1, 1, 0, 1, 1)),
            _mm256_sign_epi32(_mm256_set1_epi32(dy), _mm256_setr_epi32(0, 1, 1, -1, 0, 1, 1, -1)));
        Vector moved = load(&b);
        if constexpr (Flips::possible) {
            // The lane that each takes its value from, plus 8; or minus 8 if that is to be negated.
            alignas(32) static constexpr int32_t sources[4][8] = {{8, 9, 10, 11, 12, 13, 14, 15},
                                                                  {-4, 9, -1, -2, -8, 13, -5, -6},
                                                                  {8, -3, 11, 10, 12, -7, 15, 14},
                                                                  {-4, -3, -2, -1, -8, -7, -6, -5}};
            const Vector source = load(sources[flips.flip]);
            moved = _mm256_sign_epi32(_mm256_permutevar8x32_epi32(moved, source), source);
        }
        moved = _mm256_add_epi32(moved, shift);
        const Vector fixed = load(&a);
        return top_bits(_mm256_cmpgt_epi32(_mm256_permute2x128_si256(fixed, moved, 0x20),
                                           _mm256_permute2x128_si256(moved, fixed, 0x31)));
    }

    template <class Flips>
    HM_AVX2 static uint32_t contacts(const InnerBoxes& a, const InnerBoxes& b, int32_t dx, int32_t dy,
                                     Flips flips) {
        Vector shift = corners_of(dx, dy);
        if constexpr (Flips::possible) {
            const Vector sum = _mm256_add_epi16(load(b.low), load(b.high));
            shift = _mm256_sub_epi16(shift, _mm256_and_si256(sum, corners_of(flips.x, flips.y)));
        }
        const Vector low = _mm256_add_epi16(load(b.low), shift);
        const Vector high = _mm256_add_epi16(load(b.high), shift);
        // A box is met where neither half of its lane, x or y, has a gap.
        Vector least = _mm256_set1_epi32(-1);
        for (size_t box = 0; box < InnerBoxes::count; ++box) {
            const Vector apart = _mm256_or_si256(
                _mm256_cmpgt_epi16(_mm256_set1_epi32(std::bit_cast<int32_t>(a.low[box])), high),
                _mm256_cmpgt_epi16(low, _mm256_set1_epi32(std::bit_cast<int32_t>(a.high[box]))));
            least = _mm256_min_epu32(least, apart);
        }
        return empty_lanes<uint32_t>(least);
    }

    template <class AnyStrips>
    HM_AVX2 static bool any(const AnyStrips& strips, int32_t first) {
        Vector found = _mm256_setzero_si256();
        for (int64_t strip = 0; strip < strips.count; ++strip) {
            for (int64_t row = 0; row < block_rows; row += lanes<Word>) {
                found = _mm256_or_si256(found, shared_lanes(strips, strip, first + row));
            }
        }
        return any_bit(found);
    }

    template <class AnyStrips>
    HM_AVX2 static int64_t area(const AnyStrips& strips, int32_t first, int32_t end) {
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

    template <class AnyStrips>
    HM_AVX2 static int32_t first_row(const AnyStrips& strips, int32_t first) {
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
        return shares_a_pixel<Avx2Lanes>(a, b, dx, dy);
    }
    HM_AVX2 HM_NOINLINE static bool overlap_flipped_rows(const hm_mask& a, const hm_mask& b, int32_t x,
                                                         int32_t y, uint32_t flip) {
        return shares_a_flipped_pixel<Avx2Lanes>(a, b, x, y, Flipped(flip));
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

HM_AVX2 bool avx2_flipped(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy, uint32_t flip) {
    return flipped_overlap<Avx2Lanes>(a, b, dx, dy, flip);
}

template <class Tests>
HM_AVX2 Word avx2_batch(const Tests& tests) {
    return batch_overlap<Avx2Lanes>(tests);
}

HM_AVX2 int64_t avx2_area(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
    return pair_area<Avx2Lanes>(a, b, dx, dy);
}

HM_AVX2 bool avx2_point(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy, hm_point* out) {
    return pair_point<Avx2Lanes>(a, b, dx, dy, out);
}

HM_AVX2 int64_t avx2_mirrored_area(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
    return mirrored_area<Avx2Lanes>(a, b, dx, dy);
}

HM_AVX2 bool avx2_mirrored_point(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy, hm_point* out) {
    return mirrored_point<Avx2Lanes>(a, b, dx, dy, out);
}

HM_AVX2 int64_t avx2_free_steps(const hm_mask& a, const hm_mask& b, const Walker& walker, int64_t count) {
    return pair_free_steps<Avx2Lanes>(a, b, walker, count);
}

HM_AVX2 bool avx2_touches_hub(const hm_mask& a, const hm_mask& b, const Hub& hub) {
    return touches_hub(a, b, hub);
}

HM_AVX2 bool avx2_apart(const Stance& a, const Stance& b) {
    return turned_apart(a, b);
}

HM_AVX2 bool avx2_touching(const Stance& a, const Stance& b) {
    return turned_touching(a, b);
}

/// Eight rows of the box, from one line of a row of cells on.
template <int32_t Side>
HM_AVX2 HM_INLINE Vector joined_lanes(const CellsUnder<Side>& under, int32_t row, int32_t line) {
    Vector lanes = load(under.cell(0, row) + line);
    if constexpr (Side == 16) {
        // Two cells fit in a lane, and one shift then serves both.
        lanes = _mm256_or_si256(lanes, _mm256_slli_epi32(load(under.cell(1, row) + line), Side));
    }
    lanes = _mm256_srlv_epi32(lanes, _mm256_set1_epi32(under.x));
    for (int32_t column = Side == 16 ? 2 : 1; column < under.columns; ++column) {
        const Vector shift = _mm256_set1_epi32(column * under.width - under.x);
        lanes = _mm256_or_si256(lanes, _mm256_sllv_epi32(load(under.cell(column, row) + line), shift));
    }
    return lanes;
}

struct Avx2Cells {
    template <int32_t Side, int32_t Height>
    HM_AVX2 HM_NOINLINE static bool overlap(const Cells& cells, int32_t x, int32_t y, const uint32_t* body,
                                            uint32_t columns) {
        const CellsUnder<Side> under(cells, x, y, Height);
        Vector found = _mm256_setzero_si256();
        for (int32_t line = 0; line < std::min(under.height, Height); line += 8) {
            found = _mm256_or_si256(
                found, _mm256_and_si256(joined_lanes(under, 0, under.y + line), load(body + line)));
        }
        for (int32_t row = 1; row < under.rows; ++row) {
            const uint32_t* over =
                body + (Side ? row * Side - under.y : std::min(row * under.height - under.y, small_side));
            for (int32_t line = 0; line < std::min(under.height, Height); line += 8) {
                found = _mm256_or_si256(found,
                                        _mm256_and_si256(joined_lanes(under, row, line), load(over + line)));
            }
        }
        return _mm256_testz_si256(found, _mm256_set1_epi32(static_cast<int32_t>(columns))) == 0;
    }

    template <int32_t Side>
    HM_AVX2 HM_NOINLINE static bool read_window(const Cells& cells, int32_t x, int32_t y, int32_t height,
                                                Window& window) {
        const CellsUnder<Side> under(cells, x, y, height);
        Vector found = _mm256_setzero_si256();
        for (int32_t row = 0; row < under.rows; ++row) {
            // Every load comes before the first store, which for all the compiler knows could change the
            // cells.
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
};

HM_AVX2 void avx2_pack_alpha(const uint8_t* pixels, size_t count, uint8_t threshold, Word* out) {
    const Vector limit = _mm256_set1_epi32(threshold);
    size_t done = 0;
    for (; done + 64 <= count; done += 64) {
        Word word = 0;
        for (size_t part = 0; part < 64; part += 8) {
            const Vector solid =
                _mm256_cmpgt_epi32(_mm256_srli_epi32(load(pixels + (done + part) * 4), 24), limit);
            word |= top_of_lanes(solid) << part;
        }
        *out++ = word;
    }
    portable_kernels.pack_alpha(pixels + done * 4, count - done, threshold, out);
}

HM_AVX2 void avx2_spread(Word* to, const Word* from, int64_t count, int64_t step, const Word* first,
                         const Word* second) {
    spread_words(to, from, count, step, first, second);
}

HM_AVX2 bool avx2_rule_out(const WidePatch& obstacle, const Box& box, Patch& free) {
    return rule_out_positions(obstacle, box, free);
}

} // namespace

constinit const Kernels avx2_kernels{
    .name = "avx2",
    .overlap = avx2_overlap,
    .overlap_flipped = avx2_flipped,
    .overlap_pairs = avx2_batch,
    .overlap_sprites = avx2_batch,
    .overlap_area = avx2_area,
    .overlap_point = avx2_point,
    .area_mirrored = avx2_mirrored_area,
    .point_mirrored = avx2_mirrored_point,
    .free_steps = avx2_free_steps,
    .touches_hub = avx2_touches_hub,
    .surely_apart = avx2_apart,
    .surely_touching = avx2_touching,
    .overlap_cells = overlap_cells_by_size<Avx2Cells>,
    .read_window = read_window_by_side<Avx2Cells>,
    .pack_alpha = avx2_pack_alpha,
    .sample = avx2_sample,
    .spread = avx2_spread,
    .rule_out = avx2_rule_out,
};

} // namespace hm

#endif
