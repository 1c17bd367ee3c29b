// Queries on a map that stands still.
#include "kernels/kernels.hpp"
#include "map/map.hpp"

#include <array>

namespace hm {
namespace {

/// Rows for the window kernel: from any of the solid ones on, they are a rectangle followed by empty rows.
constexpr auto rectangle_rows = [] {
    std::array<uint32_t, 3 * size_t{small_side}> rows{};
    std::fill_n(rows.begin(), small_side, UINT32_MAX);
    return rows;
}();

bool has_window(const hm_map& map, Place corner) {
    return map.windowed.contains(Box::at(corner, small_side, small_side));
}

/// The corner has a window.
bool overlap_small(const hm_map& map, Place corner, const uint32_t* body, Word columns, int64_t height) {
    assert(has_window(map, corner));
    // A mask with no columns is small at any height.
    const int64_t rows = std::min<int64_t>(height, small_side);
    return kernels().overlap_cells(*map.cells, static_cast<int32_t>(corner.x), static_cast<int32_t>(corner.y),
                                   body, static_cast<uint32_t>(columns), static_cast<int32_t>(rows));
}

/// As add_patch, where the area and 32 more columns have windows.
void add_windows(const Cells& cells, const Box& area, Place origin, Word* out) {
    for (int64_t y = area.top; y < area.bottom; y += medium_side) {
        const int64_t rows = std::min<int64_t>(area.bottom - y, medium_side);
        Word* to = out + (y - origin.y);
        for (int64_t x = area.left; x < area.right; x += small_side) {
            Window window;
            if (kernels().read_window(cells, saturate(x), saturate(y), saturate(rows), window)) {
                const auto wanted = static_cast<uint32_t>(low_bits(area.right - x));
                const int64_t shift = x - origin.x;
                for (int64_t row = 0; row < rows; ++row) {
                    to[row] |= Word{window.rows[row] & wanted} << shift;
                }
            }
        }
    }
}

/// Whether test(part, its pixels) holds for any part of the box. Parts are up to 64 x 64, in reading order.
template <class Test>
bool any_patch(const hm_map& map, const Box& box, Test test) {
    for (int64_t y = box.top; y < box.bottom; y += 64) {
        for (int64_t x = box.left; x < box.right; x += 64) {
            const Box part = Box::at({x, y}, 64, 64) & box;
            Patch patch{};
            add_patch(map, part, part.corner(), patch.data());
            if (test(part, patch)) {
                return true;
            }
        }
    }
    return false;
}

/// Whether test(first pixel, bits) holds for any word of pixels that the map and the mask share.
template <class Test>
bool any_shared_word(const hm_map& map, const hm_mask& mask, Place at, Test test) {
    Box box = mask.bounds();
    box.left = box.left / 64 * 64;
    return mask.count > 0 && any_patch(map, box + at, [&](const Box& part, const Patch& patch) {
               const Word* strip = mask.strip((part.left - at.x) / 64) + (part.top - at.y);
               for (int64_t row = 0; row < part.height(); ++row) {
                   const Word shared = patch[static_cast<size_t>(row)] & strip[row];
                   if (shared != 0 && test(Place{part.left, part.top + row}, shared)) {
                       return true;
                   }
               }
               return false;
           });
}

bool cells_cover(const Cells& cells, const Box& box) {
    if (!cells.bounds.contains(box)) {
        return false;
    }
    const Box range = cells.cells_under(box);
    const Box whole{0, 0, cells.layout.cell_width, cells.layout.cell_height};
    for (int64_t row = range.top; row < range.bottom; ++row) {
        for (int64_t column = range.left; column < range.right; ++column) {
            const hm_mask& cell = cells.palette[cells.slots[cells.index_of({column, row})]];
            if (cell.count != whole.right * whole.bottom &&
                !covers(cell, (box - cells.corner_of({column, row})) & whole)) {
                return false;
            }
        }
    }
    return true;
}

HM_NOINLINE bool touches_by_cells(const hm_map& map, const Box& box) {
    return map.any_piece(map.without_repeats(box), [&](const Box& piece, Place shift, bool solid) {
        return solid || map.cells->any_cell(piece + shift, [&](const hm_mask& cell, Place corner) {
            return touches(cell, piece + shift - corner);
        });
    });
}

HM_NOINLINE bool overlap_by_cells(const hm_map& map, const hm_mask& mask, Place at) {
    const Box box = mask.bounds() + at;
    if (!map.plain.contains(box)) {
        return any_shared_word(map, mask, at, [](Place, Word) { return true; });
    }
    return map.cells->any_cell(box, [&](const hm_mask& cell, Place corner) {
        const hm_point offset = (at - corner).point();
        return kernels().overlap(cell, mask, offset.x, offset.y);
    });
}

HM_INLINE bool touches_box(const hm_map& map, const Box& box) {
    if (!box.empty() && std::max(box.width(), box.height()) <= small_side && has_window(map, box.corner())) {
        return overlap_small(map, box.corner(), rectangle_rows.data() + (small_side - box.height()),
                             low_bits(box.width()), box.height());
    }
    return touches_by_cells(map, box);
}

} // namespace

bool touches(const hm_map& map, const Box& box) {
    return touches_box(map, box);
}

bool covers(const hm_map& map, const Box& box) {
    return !map.any_piece(map.without_repeats(box), [&](const Box& piece, Place shift, bool solid) {
        return !solid && !cells_cover(*map.cells, piece + shift);
    });
}

void add_patch(const hm_map& map, const Box& area, Place origin, Word* out) {
    // For a few rows it is quicker to skip the empty cells.
    if (area.height() > block_rows &&
        map.windowed.contains({area.left, area.top, area.right + small_side, area.bottom})) {
        add_windows(*map.cells, area, origin, out);
        return;
    }
    map.any_piece(area, [&](const Box& piece, Place shift, bool solid) {
        if (solid) {
            for (int64_t y = piece.top; y < piece.bottom; ++y) {
                out[y - origin.y] |= bits_between(piece.left - origin.x, piece.right - origin.x);
            }
            return false;
        }
        return map.cells->any_cell(piece + shift, [&](const hm_mask& cell, Place corner) {
            add_patch(cell, piece + shift - corner, origin + shift - corner, out);
            return false;
        });
    });
}

bool map_overlap(const hm_map& map, const hm_mask& mask, Place at) {
    if (mask.size_class == size_small && has_window(map, at)) {
        return overlap_small(map, at, mask.small_rows(), all_bits, mask.height);
    }
    return overlap_by_cells(map, mask, at);
}

std::optional<bool> map_overlap_flipped(const hm_map& map, const hm_mask& mask, Place at, uint32_t flip) {
    if (mask.size_class == size_small && flip <= HM_FLIP_X && has_window(map, at)) {
        return overlap_small(map, at, mask.small_rows(flip == HM_FLIP_X), all_bits, mask.height);
    }
    if (!map.plain.contains(mask.box() + at)) {
        return std::nullopt;
    }
    return map.cells->any_cell(mask.box() + at, [&](const hm_mask& cell, Place corner) {
        const hm_point offset = (at - corner).point();
        return kernels().overlap_flipped(cell, mask, offset.x, offset.y, flip);
    });
}

int64_t map_overlap_area(const hm_map& map, const hm_mask& mask, Place at) {
    int64_t area = 0;
    any_shared_word(map, mask, at, [&](Place, Word shared) {
        area += count_bits(shared);
        return false;
    });
    return area;
}

Place map_overlap_pixel(const hm_map& map, const hm_mask& mask, Place at) {
    if (mask.size_class == size_small && has_window(map, at)) {
        Window window;
        kernels().read_window(*map.cells, saturate(at.x), saturate(at.y), small_side, window);
        const uint32_t* body = mask.small_rows();
        int64_t row = 0;
        while ((window.rows[row] & body[row]) == 0) {
            ++row;
        }
        return at + Place{std::countr_zero(window.rows[row] & body[row]), row};
    }
    Place first{INT64_MAX, INT64_MAX};
    any_shared_word(map, mask, at, [&](Place start, Word shared) {
        const Place pixel{start.x + std::countr_zero(shared), start.y};
        first = pixel.before(first) ? pixel : first;
        // With one strip the first word wins; with more, a strip further right may still hit higher up.
        return mask.width <= 64 || pixel.y >= first.y + 64;
    });
    return first;
}

} // namespace hm

using namespace hm;

bool hm_map_get(const hm_map* map, int32_t x, int32_t y) {
    return hm_map_overlap_rect(map, {x, y, 1, 1});
}

void hm_map_to_bytes(const hm_map* map, hm_rect area, uint8_t* out, size_t stride) {
    if (!out || Box::of(area).empty()) {
        return;
    }
    const auto row_at = [&](int64_t y) { return out + static_cast<size_t>(y - area.y) * stride; };
    if (!map) {
        for (int64_t y = area.y; y < Box::of(area).bottom; ++y) {
            std::fill_n(row_at(y), area.width, 0);
        }
        return;
    }
    any_patch(*map, Box::of(area), [&](const Box& part, const Patch& patch) {
        for (int64_t row = 0; row < part.height(); ++row) {
            RowView{patch.data() + row, part.width()}.to_bytes(row_at(part.top + row) + (part.left - area.x));
        }
        return false;
    });
}

hm_status hm_map_to_bitmap(const hm_map* map, hm_rect area, hm_bitmap** out) {
    return produce(out, [&] {
        BitmapPointer bitmap = make_bitmap(area.width, area.height);
        if (map) {
            any_patch(*map, Box::of(area), [&](const Box& part, const Patch& patch) {
                put_patch(*bitmap, part - Box::of(area).corner(), patch);
                return false;
            });
        }
        return bitmap;
    });
}

bool hm_map_overlap_rect(const hm_map* map, hm_rect rect) {
    return map && touches_box(*map, Box::of(rect));
}

bool hm_map_overlap(const hm_map* map, const hm_mask* mask, int32_t x, int32_t y) {
    return map && mask && map_overlap(*map, *mask, {x, y});
}

int64_t hm_map_overlap_area(const hm_map* map, const hm_mask* mask, int32_t x, int32_t y) {
    return map && mask ? map_overlap_area(*map, *mask, {x, y}) : 0;
}

bool hm_map_overlap_point(const hm_map* map, const hm_mask* mask, int32_t x, int32_t y, hm_point* out) {
    if (!hm_map_overlap(map, mask, x, y)) {
        return false;
    }
    store(out, map_overlap_pixel(*map, *mask, {x, y}).point());
    return true;
}
