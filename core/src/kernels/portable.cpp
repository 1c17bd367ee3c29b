// The kernels in plain C++. Their loops have fixed lengths and no early exits, so compilers vectorise them.
#include "kernels/out_of_line.hpp"
#include "kernels/spreading.hpp"
#include "kernels/turned.hpp"

namespace hm {
namespace {

/// The range from `low` to `high`, or if `mirrored` has its bits set, the mirror image of that about 0.
std::pair<int32_t, int32_t> mirrored_range(int32_t low, int32_t high, int32_t mirrored) {
    const int32_t sum = (low + high) & mirrored;
    return {low - sum, high - sum};
}

struct PortableLanes : OutOfLine<PortableLanes> {
    template <class Row>
    static bool any(const Aligned<Row>& rows) {
        if (rows.apart()) {
            return false;
        }
        Row found = 0;
        for (int32_t row = 0; row < rows.side; ++row) {
            found |= rows.shared(row);
        }
        return found != 0;
    }

    template <class Row>
    static int64_t area(const Aligned<Row>& rows) {
        if (rows.apart()) {
            return 0;
        }
        int64_t total = 0;
        for (int32_t first = 0; first < rows.side; first += block_rows) {
            total += count_block<Row>([&](int32_t row) { return rows.shared(first + row); });
        }
        return total;
    }

    /// Its lowest bit is the first row in which the masks share a pixel; 0 if there is none.
    template <class Row>
    static Row shared_rows(const Aligned<Row>& rows) {
        if (!any(rows)) {
            return 0;
        }
        int32_t row = 0;
        while (rows.shared(row) == 0) {
            ++row;
        }
        return Row{1} << row;
    }

    /// Not 0 if the octagons are apart.
    template <class Flips>
    static uint32_t gaps(const Octagon& a, const Octagon& b, int32_t dx, int32_t dy, Flips flips) {
        dx = std::clamp(dx, -Octagon::far, Octagon::far);
        dy = std::clamp(dy, -Octagon::far, Octagon::far);
        const int32_t shift[] = {dx, dy, dx + dy, dx - dy};
        // One flip exchanges the diagonals, and a flip along x reverses them.
        const int32_t mirrored[] = {flips.x, flips.y, flips.x, flips.x};
        const int32_t exchange = (flips.x ^ flips.y) & 1;
        int32_t room = 0;
        for (int32_t axis = 0; axis < 4; ++axis) {
            const int32_t source = axis < 2 ? axis : axis ^ exchange;
            const auto [low, high] = mirrored_range(b.low[source], b.high[source], mirrored[axis]);
            room |= (a.high[axis] - low - shift[axis]) | (high + shift[axis] - a.low[axis]);
        }
        return static_cast<uint32_t>(room) >> 31;
    }

    /// If not 0, two boxes meet. It is of use only where the octagons meet, so b's boxes move to no less than
    /// -32767; and one that moves past 32767 wraps to below 0, where it meets nothing.
    template <class Flips>
    static Word contacts(const InnerBoxes& a, const InnerBoxes& b, int32_t dx, int32_t dy, Flips flips) {
        constexpr size_t count = InnerBoxes::count;
        const auto moved = [](int32_t value, int32_t by) {
            return static_cast<int16_t>(int64_t{value} + by);
        };
        int16_t left[count], top[count], right[count], bottom[count];
        HM_KEEP_LOOP
        for (size_t box = 0; box < count; ++box) {
            const auto across = mirrored_range(b.low[box].x, b.high[box].x, flips.x);
            const auto down = mirrored_range(b.low[box].y, b.high[box].y, flips.y);
            left[box] = moved(across.first, dx);
            right[box] = moved(across.second, dx);
            top[box] = moved(down.first, dy);
            bottom[box] = moved(down.second, dy);
        }
        uint16_t found[count] = {};
        for (size_t fixed = 0; fixed < count; ++fixed) {
            const InnerBoxes::Corner low = a.low[fixed];
            const InnerBoxes::Corner high = a.high[fixed];
            HM_KEEP_LOOP
            for (size_t box = 0; box < count; ++box) {
                found[box] |= static_cast<uint16_t>(int{low.x <= right[box]} & int{left[box] <= high.x} &
                                                    int{low.y <= bottom[box]} & int{top[box] <= high.y});
            }
        }
        const auto halves = std::bit_cast<std::array<Word, 2>>(found);
        return halves[0] | halves[1];
    }

    // The rest look at the block of rows that starts at `first`. AnyStrips is Strips or MirroredStrip.

    template <class AnyStrips>
    static bool any(const AnyStrips& strips, int32_t first) {
        Word found = 0;
        for (int64_t strip = 0; strip < strips.count; ++strip) {
            for (int64_t row = 0; row < block_rows; ++row) {
                found |= strips.shared(strip, first + row);
            }
        }
        return found != 0;
    }

    /// Over all the blocks that start before `end`.
    template <class AnyStrips>
    static int64_t area(const AnyStrips& strips, int32_t first, int32_t end) {
        int64_t total = 0;
        for (int64_t strip = 0; strip < strips.count; ++strip) {
            for (int64_t block = first; block < end; block += block_rows) {
                total += count_block<Word>([&](int32_t row) { return strips.shared(strip, block + row); });
            }
        }
        return total;
    }

    /// Which row of the block is the first with a shared pixel. There is one.
    template <class AnyStrips>
    static int32_t first_row(const AnyStrips& strips, int32_t first) {
        for (int32_t row = 0;; ++row) {
            for (int32_t strip = 0; strip < strips.count; ++strip) {
                if (strips.shared(strip, first + row) != 0) {
                    return row;
                }
            }
        }
    }

    /// False means that no pixel is shared.
    static bool spans_meet(const Runs& runs, int32_t first) {
        int16_t found = 0;
        for (int64_t row = 0; row < block_rows; ++row) {
            found = std::max(found, shared_length(runs, plane_outer, plane_outer, first + row));
        }
        return found != 0;
    }

    /// Whether runs that were not kept may matter.
    static bool undecided(const Runs& runs, int32_t first) {
        int16_t found = 0;
        for (int64_t row = first; row < first + block_rows; ++row) {
            const int intricate = runs.left[plane_intricate * runs.left_step + row] |
                                  runs.right[plane_intricate * runs.right_step + row];
            found = std::max(
                found, static_cast<int16_t>(intricate & shared_length(runs, plane_outer, plane_outer, row)));
        }
        return found != 0;
    }

    /// Of the kept runs alone.
    static int64_t area(const Runs& runs, int32_t first) {
        int32_t total = 0;
        for (int64_t left = plane_runs; left < plane_intricate; left += 2) {
            for (int64_t right = plane_runs; right < plane_intricate; right += 2) {
                for (int64_t row = 0; row < block_rows; ++row) {
                    total += shared_length(runs, left, right, first + row);
                }
            }
        }
        return total;
    }

    static bool any(const Runs& runs, int32_t first) { return area(runs, first) != 0; }

    /// The first pixel that the kept runs share. There is one.
    static hm_point first_pixel(const Runs& runs, int32_t first) {
        hm_point pixel{INT16_MAX, first - 1};
        while (pixel.x == INT16_MAX) {
            if (shared_length(runs, plane_outer, plane_outer, ++pixel.y) == 0) {
                continue;
            }
            for (int64_t left = plane_runs; left < plane_intricate; left += 2) {
                for (int64_t right = plane_runs; right < plane_intricate; right += 2) {
                    if (shared_length(runs, left, right, pixel.y) != 0) {
                        pixel.x = std::min<int32_t>(pixel.x, shared_begin(runs, left, right, pixel.y));
                    }
                }
            }
        }
        return pixel;
    }

private:
    /// Counts the bits of a block's rows bytewise; no byte can overflow.
    template <class Row, class RowAt>
    static int64_t count_block(RowAt row_at) {
        constexpr Row bytes = static_cast<Row>(~Row{0}) / 255;
        Row sums = 0;
        for (int32_t row = 0; row < block_rows; ++row) {
            Row bits = row_at(row);
            bits -= bits >> 1 & bytes * 0x55;
            bits = (bits & bytes * 0x33) + (bits >> 2 & bytes * 0x33);
            sums += (bits + (bits >> 4)) & bytes * 0x0F;
        }
        constexpr Word low_bytes = 0x00FF00FF00FF00FF;
        return static_cast<int64_t>(((sums & low_bytes) + (sums >> 8 & low_bytes)) * 0x0001000100010001 >>
                                    48);
    }

    static int16_t shared_begin(const Runs& runs, int64_t left, int64_t right, int64_t row) {
        return std::max(static_cast<int16_t>(runs.left[left * runs.left_step + row] - runs.distance),
                        runs.right[right * runs.right_step + row]);
    }

    static int16_t shared_length(const Runs& runs, int64_t left, int64_t right, int64_t row) {
        const int16_t begin = shared_begin(runs, left, right, row);
        const int16_t end =
            std::min(static_cast<int16_t>(runs.left[(left + 1) * runs.left_step + row] - runs.distance),
                     runs.right[(right + 1) * runs.right_step + row]);
        return static_cast<int16_t>(std::max(begin, end) - begin);
    }
};

bool portable_read_window(const Cells& cells, int32_t x, int32_t y, int32_t height, Window& window) {
    const CellsUnder<0> under(cells, x, y, height);
    std::fill_n(window.storage, under.rows * under.height, 0);
    window.rows = window.storage + under.y;
    bool any = false;
    for (int32_t row = 0; row < under.rows; ++row) {
        uint32_t* to = window.storage + int64_t{row} * under.height;
        for (int32_t column = 0; column < under.columns; ++column) {
            const int32_t up = column * under.width - under.x;
            if (under.slot(column, row) == 0 || up >= small_side) {
                continue;
            }
            const uint32_t* from = under.cell(column, row);
            for (int32_t line = 0; line < under.height; ++line) {
                to[line] |= from[line] << positive_part(up) >> positive_part(-up);
            }
            any = true;
        }
    }
    return any;
}

bool portable_overlap_cells(const Cells& cells, int32_t x, int32_t y, const uint32_t* body, uint32_t columns,
                            int32_t height) {
    Window window;
    if (!portable_read_window(cells, x, y, height, window)) {
        return false;
    }
    uint32_t found = 0;
    for (int32_t row = 0; row < height; ++row) {
        found |= window.rows[row] & body[row];
    }
    return (found & columns) != 0;
}

void portable_pack_alpha(const uint8_t* pixels, size_t count, uint8_t threshold, Word* out) {
    for (size_t done = 0; done < count; done += 64) {
        *out++ = pack_bits(std::min<size_t>(count - done, 64),
                           [&](size_t index) { return pixels[(done + index) * 4 + 3] > threshold; });
    }
}

} // namespace

void portable_sample(const Sampling& sampling, Block& block, Block& doubts) {
    for (uint32_t row = 0; row < block_rows; ++row) {
        Word solid = 0;
        doubts[row] = 0;
        for (Word left = block[row]; left != 0; left &= left - 1) {
            const auto column = static_cast<uint32_t>(std::countr_zero(left));
            const Sampling::Fixed place = sampling.at(column, row);
            solid |=
                sampling.pixels.get(place.x >> Sampling::fraction_bits, place.y >> Sampling::fraction_bits)
                << column;
            if (Sampling::doubtful(place)) {
                doubts[row] |= Word{1} << column;
            }
        }
        block[row] = solid;
    }
}

constinit const Kernels portable_kernels{
    .name = "portable",
    .overlap = pair_overlap<PortableLanes>,
    .overlap_flipped = flipped_overlap<PortableLanes>,
    .overlap_pairs = batch_overlap<PortableLanes>,
    .overlap_sprites = batch_overlap<PortableLanes>,
    .overlap_area = pair_area<PortableLanes>,
    .overlap_point = pair_point<PortableLanes>,
    .area_mirrored = mirrored_area<PortableLanes>,
    .point_mirrored = mirrored_point<PortableLanes>,
    .free_steps = pair_free_steps<PortableLanes>,
    .touches_hub = touches_hub,
    .surely_apart = turned_apart,
    .surely_touching = turned_touching,
    .overlap_cells = portable_overlap_cells,
    .read_window = portable_read_window,
    .pack_alpha = portable_pack_alpha,
    .sample = portable_sample,
    .spread = spread_words,
    .rule_out = rule_out_positions,
};

} // namespace hm
