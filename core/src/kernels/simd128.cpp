// The kernels with 128-bit vectors, in GCC's and Clang's vector extensions, which become SSE2, NEON or
// WebAssembly SIMD. portable.cpp says what each one does.
//
// No shift is by a lane's whole width or more: processors disagree about what that gives.
#include "kernels/out_of_line.hpp"
#include "kernels/spreading.hpp"
#include "kernels/turned.hpp"

#if HM_HAS_SIMD128

namespace hm {
// A namespace of its own, as AVX2 has helpers of the same names.
namespace simd128 {
namespace {

using Bytes [[gnu::vector_size(16)]] = uint8_t;
using Shorts [[gnu::vector_size(16)]] = int16_t;
using WrappingShorts [[gnu::vector_size(16)]] = uint16_t;
using Ints [[gnu::vector_size(16)]] = int32_t;
using SmallRows [[gnu::vector_size(16)]] = uint32_t;
using Words [[gnu::vector_size(16)]] = Word;

constexpr int32_t spans_at_once = sizeof(Shorts) / sizeof(int16_t);

template <class Lanes>
HM_INLINE Lanes load(const void* from) {
    Lanes lanes;
    std::memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

template <class Lanes>
HM_INLINE Word join_halves(Lanes lanes) {
    return Words(lanes)[0] | Words(lanes)[1];
}

HM_INLINE uint32_t join_quarters(SmallRows lanes) {
    const Word halves = join_halves(lanes);
    return static_cast<uint32_t>(halves | halves >> 32);
}

HM_INLINE Shorts larger(Shorts a, Shorts b) {
    return a > b ? a : b;
}

HM_INLINE Shorts smaller(Shorts a, Shorts b) {
    return a < b ? a : b;
}

/// How many bits each byte has set.
HM_INLINE Bytes count_in_bytes(Words bits) {
    constexpr Word ones = all_bits / 255;
    bits -= bits >> 1 & ones * 0x55;
    bits = (bits & ones * 0x33) + (bits >> 2 & ones * 0x33);
    return Bytes((bits + (bits >> 4)) & ones * 0x0F);
}

HM_INLINE int64_t sum_bytes(Bytes bytes) {
    const auto pairs = Words((WrappingShorts(bytes) & 0xFF) + (WrappingShorts(bytes) >> 8));
    return static_cast<int64_t>((pairs[0] + pairs[1]) * 0x0001000100010001 >> 48);
}

HM_INLINE SmallRows shared_lanes(const Aligned<uint32_t>& rows, int32_t row) {
    return load<SmallRows>(rows.first + row) >> rows.first_shift &
           load<SmallRows>(rows.second + row) >> rows.second_shift;
}

HM_INLINE Words shared_lanes(const Aligned<Word>& rows, int32_t row) {
    return load<Words>(rows.first + row) >> rows.first_shift & load<Words>(rows.second + row);
}

HM_INLINE Words shared_lanes(const Strips& strips, int64_t strip, int64_t row) {
    const Word* under = strips.left + strip * strips.left_step + row;
    const Words neighbour = load<Words>(under + strips.left_step) << 1 << (strips.neighbour_shift - 1);
    return (load<Words>(under) >> strips.shift | neighbour) &
           load<Words>(strips.right + strip * strips.right_step + row);
}

HM_INLINE Words shared_lanes(const MirroredStrip& strip, int64_t /*strip*/, int64_t row) {
    const Columns& under = strip.under;
    const Words fixed = load<Words>(under.low + row) >> under.shift | load<Words>(under.high + row)
                                                                          << 1 << (63 - under.shift);
    return fixed & under.kept & reverse_bits(load<Words>(strip.over + row));
}

/// What a span of each mask shares in eight rows, in the right mask's columns. It is empty if `end` is
/// `begin`.
struct SharedSpans {
    Shorts begin;
    Shorts end;

    HM_INLINE SharedSpans(const Runs& runs, int64_t left_plane, int64_t right_plane, int64_t row) {
        const auto distance = static_cast<int16_t>(runs.distance);
        const int16_t* left = runs.left + left_plane * runs.left_step + row;
        const int16_t* right = runs.right + right_plane * runs.right_step + row;
        begin = larger(load<Shorts>(left) - distance, load<Shorts>(right));
        end = larger(begin, smaller(load<Shorts>(left + runs.left_step) - distance,
                                    load<Shorts>(right + runs.right_step)));
    }
    Shorts lengths() const { return end - begin; }
};

/// Calls visit(spans) for every pair of kept runs.
template <class Visit>
HM_INLINE void for_each_shared_run(const Runs& runs, int64_t row, Visit visit) {
    for (int64_t left = plane_runs; left < plane_intricate; left += 2) {
        for (int64_t right = plane_runs; right < plane_intricate; right += 2) {
            visit(SharedSpans(runs, left, right, row));
        }
    }
}

HM_INLINE Shorts run_lengths(const Runs& runs, int64_t row) {
    Shorts total{};
    for_each_shared_run(runs, row, [&](const SharedSpans& spans) { total += spans.lengths(); });
    return total;
}

HM_INLINE Shorts outer_lengths(const Runs& runs, int64_t row) {
    return SharedSpans(runs, plane_outer, plane_outer, row).lengths();
}

/// In the lanes where `mirrored` is set, a range becomes its mirror image about 0.
template <class Lanes>
HM_INLINE void mirror_ranges(Lanes& low, Lanes& high, Lanes mirrored) {
    const Lanes sum = (low + high) & mirrored;
    low -= sum;
    high -= sum;
}

/// The same x and y in each of four pairs of lanes.
HM_INLINE WrappingShorts corners_of(int32_t x, int32_t y) {
    return WrappingShorts(SmallRows{} + (static_cast<uint32_t>(y) << 16 | static_cast<uint16_t>(x)));
}

struct Simd128Lanes : OutOfLine<Simd128Lanes> {
    template <class Row>
    static constexpr int32_t lanes = sizeof(Words) / sizeof(Row);

    template <class Row>
    HM_INLINE static bool any(const Aligned<Row>& rows) {
        if (rows.apart()) {
            return false;
        }
        Words found{};
        for (int32_t row = 0; row < rows.side; row += lanes<Row>) {
            found |= Words(shared_lanes(rows, row));
        }
        return join_halves(found) != 0;
    }

    template <class Row>
    HM_INLINE static int64_t area(const Aligned<Row>& rows) {
        int64_t total = 0;
        // Half a medium mask at a time, so that no byte overflows.
        for (int32_t first = 0; first < rows.side && !rows.apart(); first += small_side) {
            Bytes counts{};
            for (int32_t row = 0; row < small_side; row += lanes<Row>) {
                counts += count_in_bytes(Words(shared_lanes(rows, first + row)));
            }
            total += sum_bytes(counts);
        }
        return total;
    }

    HM_INLINE static uint32_t shared_rows(const Aligned<uint32_t>& rows) {
        if (rows.apart()) {
            return 0;
        }
        SmallRows empty{};
        for (int32_t row = 0; row < small_side; row += 4) {
            empty |= SmallRows(shared_lanes(rows, row) == 0) & SmallRows{1, 2, 4, 8} << row;
        }
        return ~join_quarters(empty);
    }

    HM_INLINE static Word shared_rows(const Aligned<Word>& rows) {
        Word found = 0;
        for (int32_t first = 0; first < medium_side && !rows.apart(); first += small_side) {
            // A row is empty if both its halves are.
            SmallRows empty{};
            for (int32_t row = 0; row < small_side; row += lanes<Word>) {
                const auto halves = SmallRows(shared_lanes(rows, first + row));
                empty |= SmallRows(halves == 0) & SmallRows{1, 1, 2, 2} << row;
            }
            const Word halves = join_halves(empty);
            found |= Word{~static_cast<uint32_t>(halves & halves >> 32)} << first;
        }
        return found;
    }

    template <class Flips>
    HM_INLINE static Word gaps(const Octagon& a, const Octagon& b, int32_t dx, int32_t dy, Flips flips) {
        auto low = load<SmallRows>(b.low);
        auto high = load<SmallRows>(b.high);
        if constexpr (Flips::possible) {
            const auto swapped = SmallRows(Ints{} + (flips.x ^ flips.y));
            low ^= (low ^ SmallRows{low[0], low[1], low[3], low[2]}) & swapped;
            high ^= (high ^ SmallRows{high[0], high[1], high[3], high[2]}) & swapped;
            mirror_ranges(low, high, SmallRows(Ints{flips.x, flips.y, flips.x, flips.x}));
        }
        // A sum wraps only at offsets for which the x or y lane finds a gap.
        const auto x = static_cast<uint32_t>(dx);
        const auto y = static_cast<uint32_t>(dy);
        const SmallRows shift{x, y, x + y, x - y};
        return join_halves((load<Ints>(a.low) > Ints(high + shift)) |
                           (Ints(low + shift) > load<Ints>(a.high)));
    }

    template <class Flips>
    HM_INLINE static Word contacts(const InnerBoxes& a, const InnerBoxes& b, int32_t dx, int32_t dy,
                                   Flips flips) {
        Ints found{};
        for (size_t half = 0; half < InnerBoxes::count; half += 4) {
            auto low = load<WrappingShorts>(b.low + half);
            auto high = load<WrappingShorts>(b.high + half);
            mirror_ranges(low, high, corners_of(flips.x, flips.y));
            low += corners_of(dx, dy);
            high += corners_of(dx, dy);
            // A box is met where neither half of its lane, x or y, has a gap.
            for (size_t box = 0; box < InnerBoxes::count; ++box) {
                const auto fixed_low = Shorts(Ints{} + load<Ints>(a.low + box / 4 * 4)[box % 4]);
                const auto fixed_high = Shorts(Ints{} + load<Ints>(a.high + box / 4 * 4)[box % 4]);
                found |= Ints((fixed_low > Shorts(high)) | (Shorts(low) > fixed_high)) == 0;
            }
        }
        return join_halves(found);
    }

    template <class AnyStrips>
    HM_INLINE static bool any(const AnyStrips& strips, int32_t first) {
        Words found{};
        for (int64_t strip = 0; strip < strips.count; ++strip) {
            for (int64_t row = 0; row < block_rows; row += lanes<Word>) {
                found |= shared_lanes(strips, strip, first + row);
            }
        }
        return join_halves(found) != 0;
    }

    template <class AnyStrips>
    HM_INLINE static int64_t area(const AnyStrips& strips, int32_t first, int32_t end) {
        int64_t total = 0;
        for (int64_t strip = 0; strip < strips.count; ++strip) {
            for (int64_t block = first; block < end; block += block_rows) {
                Bytes counts{};
                for (int64_t row = 0; row < block_rows; row += lanes<Word>) {
                    counts += count_in_bytes(shared_lanes(strips, strip, block + row));
                }
                total += sum_bytes(counts);
            }
        }
        return total;
    }

    template <class AnyStrips>
    HM_INLINE static int32_t first_row(const AnyStrips& strips, int32_t first) {
        SmallRows filled{};
        for (int64_t strip = 0; strip < strips.count; ++strip) {
            for (int32_t row = 0; row < block_rows; row += lanes<Word>) {
                const auto halves = SmallRows(shared_lanes(strips, strip, first + row));
                filled |= SmallRows(halves != 0) & SmallRows{1, 1, 2, 2} << row;
            }
        }
        return std::countr_zero(join_quarters(filled));
    }

    HM_INLINE static bool spans_meet(const Runs& runs, int32_t first) {
        return join_halves(outer_lengths(runs, first) | outer_lengths(runs, first + spans_at_once)) != 0;
    }

    HM_INLINE static bool undecided(const Runs& runs, int32_t first) {
        Shorts found{};
        for (int64_t row = first; row < first + block_rows; row += spans_at_once) {
            found |= (load<Shorts>(runs.left + plane_intricate * runs.left_step + row) |
                      load<Shorts>(runs.right + plane_intricate * runs.right_step + row)) &
                     outer_lengths(runs, row);
        }
        return join_halves(found) != 0;
    }

    HM_INLINE static int64_t area(const Runs& runs, int32_t first) {
        const auto both = SmallRows(WrappingShorts(run_lengths(runs, first)) +
                                    WrappingShorts(run_lengths(runs, first + spans_at_once)));
        const auto pairs = Words((both & 0xFFFF) + (both >> 16));
        return static_cast<int64_t>((pairs[0] + pairs[1]) * 0x100000001 >> 32);
    }

    HM_INLINE static bool any(const Runs& runs, int32_t first) {
        return join_halves(run_lengths(runs, first) | run_lengths(runs, first + spans_at_once)) != 0;
    }

    HM_INLINE static hm_point first_pixel(const Runs& runs, int32_t first) {
        int16_t columns[block_rows];
        Shorts filled{};
        for (int32_t row = 0; row < block_rows; row += spans_at_once) {
            Shorts leftmost = Shorts{} + INT16_MAX;
            for_each_shared_run(runs, first + row, [&](const SharedSpans& spans) {
                leftmost = smaller(leftmost, spans.begin | ((spans.begin == spans.end) & INT16_MAX));
            });
            std::memcpy(columns + row, &leftmost, sizeof leftmost);
            filled |= (leftmost != INT16_MAX) & Shorts(WrappingShorts{1, 2, 4, 8, 16, 32, 64, 128} << row);
        }
        const uint32_t halves = join_quarters(SmallRows(filled));
        const int32_t row = std::countr_zero(halves | halves >> 16);
        return {columns[row], first + row};
    }
};

/// The cells of one row under a box, each with the shift that puts it in the box's columns.
template <int32_t Side>
class CellRow {
public:
    HM_INLINE CellRow(const CellsUnder<Side>& under, int32_t row) : under_(under) {
        for (int32_t column = 0; column < under.columns; ++column) {
            cells_[column] = shift(column) < small_side ? under.cell(column, row) : empty_mask.small_rows;
        }
    }

    /// Four rows of the box, from one line of the cells on.
    HM_INLINE SmallRows joined(int32_t line) const {
        SmallRows lanes = load<SmallRows>(cells_[0] + line) >> under_.x;
        for (int32_t column = 1; column < under_.columns; ++column) {
            lanes |= load<SmallRows>(cells_[column] + line) << (shift(column) & 31);
        }
        return lanes;
    }

private:
    int32_t shift(int32_t column) const { return column * under_.width - under_.x; }

    const CellsUnder<Side>& under_;
    const uint32_t* cells_[small_side / least_windowed_side + 1] = {};
};

struct Simd128Cells {
    template <int32_t Side, int32_t Height>
    HM_NOINLINE static bool overlap(const Cells& cells, int32_t x, int32_t y, const uint32_t* body,
                                    uint32_t columns) {
        const CellsUnder<Side> under(cells, x, y, Height);
        SmallRows found{};
        for (int32_t row = 0; row < under.rows; ++row) {
            const CellRow<Side> line_of_cells(under, row);
            const int32_t skipped = row == 0 ? under.y : 0;
            const uint32_t* over = body + std::min(row * under.height + skipped - under.y, small_side);
            for (int32_t line = 0; line < std::min(under.height, Height); line += 4) {
                found |= line_of_cells.joined(skipped + line) & load<SmallRows>(over + line);
            }
        }
        return (join_quarters(found) & columns) != 0;
    }

    template <int32_t Side>
    HM_NOINLINE static bool read_window(const Cells& cells, int32_t x, int32_t y, int32_t height,
                                        Window& window) {
        const CellsUnder<Side> under(cells, x, y, height);
        SmallRows found{};
        for (int32_t row = 0; row < under.rows; ++row) {
            const CellRow<Side> line_of_cells(under, row);
            for (int32_t line = 0; line < under.height; line += 4) {
                const SmallRows lanes = line_of_cells.joined(line);
                std::memcpy(&window.storage[row * under.height + line], &lanes, sizeof lanes);
                found |= lanes;
            }
        }
        window.rows = window.storage + under.y;
        return join_halves(found) != 0;
    }
};

void pack_alpha(const uint8_t* pixels, size_t count, uint8_t threshold, Word* out) {
    const auto pack_half = [&](size_t first) {
        SmallRows bits{};
        for (size_t part = 0; part < 32; part += 4) {
            const auto alpha = Ints(load<SmallRows>(pixels + (first + part) * 4) >> 24);
            bits |= SmallRows(alpha > int32_t{threshold}) & SmallRows{1, 2, 4, 8} << part;
        }
        return Word{join_quarters(bits)};
    };
    size_t done = 0;
    for (; done + 64 <= count; done += 64) {
        *out++ = pack_half(done) | pack_half(done + 32) << 32;
    }
    portable_kernels.pack_alpha(pixels + done * 4, count - done, threshold, out);
}

} // namespace
} // namespace simd128

constinit const Kernels simd128_kernels{
    .name = "simd128",
    .overlap = pair_overlap<simd128::Simd128Lanes>,
    .overlap_flipped = flipped_overlap<simd128::Simd128Lanes>,
    .overlap_pairs = batch_overlap<simd128::Simd128Lanes>,
    .overlap_sprites = batch_overlap<simd128::Simd128Lanes>,
    .overlap_area = pair_area<simd128::Simd128Lanes>,
    .overlap_point = pair_point<simd128::Simd128Lanes>,
    .area_mirrored = mirrored_area<simd128::Simd128Lanes>,
    .point_mirrored = mirrored_point<simd128::Simd128Lanes>,
    .free_steps = pair_free_steps<simd128::Simd128Lanes>,
    .touches_hub = touches_hub,
    .surely_apart = turned_apart,
    .surely_touching = turned_touching,
    .overlap_cells = overlap_cells_by_size<simd128::Simd128Cells>,
    .read_window = read_window_by_side<simd128::Simd128Cells>,
    .pack_alpha = simd128::pack_alpha,
    // Nothing of this width can gather.
    .sample = portable_sample,
    .spread = spread_words,
    .rule_out = rule_out_positions,
};

} // namespace hm

#endif
