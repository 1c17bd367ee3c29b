// The kernels in plain C++. Their loops have fixed lengths and no early exits, so compilers vectorise them.
#include "kernels/pairs.hpp"

namespace hm {
namespace {

struct PortableLanes {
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

    // The rest look at the block of rows that starts at `first`.

    static bool any(const Strips& strips, int32_t first) {
        Word found = 0;
        for (int64_t strip = 0; strip < strips.count; ++strip) {
            for (int64_t row = 0; row < block_rows; ++row) {
                found |= strips.shared(strip, first + row);
            }
        }
        return found != 0;
    }

    /// Over all the blocks that start before `end`.
    static int64_t area(const Strips& strips, int32_t first, int32_t end) {
        int64_t total = 0;
        for (int64_t strip = 0; strip < strips.count; ++strip) {
            for (int64_t block = first; block < end; block += block_rows) {
                total += count_block<Word>([&](int32_t row) { return strips.shared(strip, block + row); });
            }
        }
        return total;
    }

    /// Which row of the block is the first with a shared pixel. There is one.
    static int32_t first_row(const Strips& strips, int32_t first) {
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

    HM_NOINLINE static bool overlap_large(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
        return large_overlap<PortableLanes>(a, b, dx, dy);
    }
    HM_NOINLINE static int64_t area_large(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy) {
        return large_area<PortableLanes>(a, b, dx, dy);
    }
    HM_NOINLINE static bool point_large(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy,
                                        hm_point* out) {
        return large_point<PortableLanes>(a, b, dx, dy, out);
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

    static int16_t shared_length(const Runs& runs, int64_t left_plane, int64_t right_plane, int64_t row) {
        const int16_t* left = runs.left + left_plane * runs.left_step + row;
        const int16_t* right = runs.right + right_plane * runs.right_step + row;
        const auto begin = std::max(static_cast<int16_t>(left[0] - runs.distance), right[0]);
        const auto end =
            std::min(static_cast<int16_t>(left[runs.left_step] - runs.distance), right[runs.right_step]);
        return static_cast<int16_t>(std::max(begin, end) - begin);
    }
};

bool portable_window(const Window& window, const uint32_t* body, uint32_t columns) {
    uint32_t found = 0;
    for (int32_t row = 0; row < window.rows; ++row) {
        for (int32_t column = 0; column < window.columns; ++column) {
            const Aligned<uint32_t> rows(body, window.cell(column, row),
                                         column * window.cell_width - window.x,
                                         row * window.cell_height - window.y);
            if (window.indices[row * window.index_stride + column] == 0 || rows.apart()) {
                continue;
            }
            uint32_t shared = 0;
            for (int32_t line = 0; line < small_side; ++line) {
                shared |= rows.shared(line);
            }
            found |= shared << rows.a_shift;
        }
    }
    return (found & columns) != 0;
}

Word portable_pack_alpha(const uint8_t* pixels, size_t count, uint8_t threshold) {
    Word word = 0;
    for (size_t index = 0; index < count; ++index) {
        word |= Word{pixels[index * 4 + 3] > threshold} << index;
    }
    return word;
}

} // namespace

constinit const Kernels portable_kernels{
    "portable",      pair_overlap<PortableLanes>, pair_area<PortableLanes>, pair_point<PortableLanes>,
    portable_window, portable_pack_alpha};

} // namespace hm
