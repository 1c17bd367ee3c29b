// Changing a map. All that can fail happens before the first cell changes.
#include "map/map.hpp"

#include <atomic>
#include <map>

namespace hm {
namespace {

using RowAndColumn = std::pair<int64_t, int64_t>;
/// New pixels for cells, by row and column as the interface counts them.
using CellChanges = std::map<RowAndColumn, BitmapPointer, std::less<>,
                             Allocator<std::pair<const RowAndColumn, BitmapPointer>>>;

/// The layout with a grid that also holds `wanted`.
hm_map_layout grown_layout(hm_map_layout layout, const Box& wanted) {
    const Box grid = Box::of(layout.grid) | wanted;
    layout.grid = grid.rect();
    require(Box::of(layout.grid) == grid && layout_status(layout) == HM_OK, HM_ERROR_TOO_LARGE);
    return layout;
}

/// A side that outgrows its room gets half the grid again, so that growing a cell at a time takes linear
/// time. Near the limit on cells it gets less.
Box room_for(const Box& grid, const Box& old_room) {
    for (int64_t share = 2; share <= 1024 && !old_room.empty(); share *= 2) {
        const Place spare{grid.width() / share, grid.height() / share};
        const Box room{grid.left < old_room.left ? grid.left - spare.x : old_room.left,
                       grid.top < old_room.top ? grid.top - spare.y : old_room.top,
                       grid.right > old_room.right ? grid.right + spare.x : old_room.right,
                       grid.bottom > old_room.bottom ? grid.bottom + spare.y : old_room.bottom};
        if (room.width() * room.height() <= HM_MAX_CELLS) {
            return room;
        }
    }
    return grid;
}

/// A copy of the cells, with a layout whose grid holds theirs.
std::shared_ptr<Cells> regridded(const Cells& cells, const hm_map_layout& layout) {
    const Box old_grid = Box::of(cells.layout.grid);
    const Box grid = Box::of(layout.grid);
    auto result = make_shared_object<Cells>(layout, room_for(grid, cells.room));
    result->palette = cells.palette;
    result->bounds = cells.bounds;
    for (int64_t row = 0; row < old_grid.height() && !old_grid.empty(); ++row) {
        const Place to = Place{old_grid.left, old_grid.top + row} - grid.corner();
        std::copy_n(&cells.slots[cells.index_of({0, row})], old_grid.width(),
                    &result->slots[result->index_of(to)]);
    }
    return result;
}

void apply_changes(hm_map& map, const CellChanges& changes) {
    if (changes.empty()) {
        return;
    }
    Box wanted;
    for (const auto& [key, bitmap] : changes) {
        wanted = wanted | Box::at({key.second, key.first}, 1, 1);
    }
    const hm_map_layout layout = grown_layout(map.cells->layout, wanted);
    const bool in_place = map.cells.use_count() == 1 && map.cells->room.contains(wanted);
    // Another thread may just have freed the last other copy; its reads come before our writes.
    std::atomic_thread_fence(std::memory_order_acquire);
    const std::shared_ptr<Cells> cells = in_place ? map.cells : regridded(*map.cells, layout);

    List<std::pair<Place, uint32_t>> placements;
    placements.reserve(changes.size());
    for (const auto& [key, bitmap] : changes) {
        placements.emplace_back(Place{key.second, key.first} - Box::of(layout.grid).corner(),
                                cells->palette.intern(*bitmap));
    }
    cells->extend(layout);
    // A slot that one cell gives up may be another's new one, so all are taken before any is released.
    for (auto& [cell, slot] : placements) {
        const uint32_t old_slot = std::exchange(cells->slots[cells->index_of(cell)], 0);
        cells->put(cell, std::exchange(slot, old_slot));
    }
    for (const auto& [cell, old_slot] : placements) {
        cells->palette.release(old_slot);
    }
    map.cells = cells;
    map.set_sides(map.sides);
}

const hm_mask& cell_or_empty(const hm_map& map, int64_t column, int64_t row) {
    const bool nameable = all_positions.contains(Box::at({column, row}, 1, 1));
    return or_empty(nameable ? hm_map_cell(&map, saturate(column), saturate(row)) : nullptr);
}

/// Adds or takes away the part of the brush that lies in `area`, in the cells' own pixels.
void paint_cells(const hm_map& map, const hm_mask& brush, Place at, const Box& area, bool solid,
                 CellChanges& changes) {
    const int64_t width = map.cells->layout.cell_width;
    const int64_t height = map.cells->layout.cell_height;
    for (int64_t row = floor_divide(area.top, height); row * height < area.bottom; ++row) {
        for (int64_t column = floor_divide(area.left, width); column * width < area.right; ++column) {
            const Place corner{column * width, row * height};
            const Box part = area & Box::at(corner, width, height);
            const hm_mask& old_pixels = cell_or_empty(map, column, row);
            if (old_pixels.count == (solid ? width * height : 0) || !touches(brush, part - at)) {
                continue;
            }
            BitmapPointer& cell = changes[{row, column}];
            if (!cell) {
                cell = crop_bitmap(*mask_to_bitmap(old_pixels), {0, 0, width, height});
            }
            const Box inside = part - corner;
            for (int64_t y = inside.top; y < inside.bottom; ++y) {
                const RowView from = brush.view(corner.y + y - at.y);
                for (int64_t x = inside.left / 64 * 64; x < inside.right; x += 64) {
                    const Word bits =
                        from.read(corner.x + x - at.x) & bits_between(inside.left - x, inside.right - x);
                    Word& word = cell->row(y)[x / 64];
                    word = solid ? word | bits : word & ~bits;
                }
            }
        }
    }
}

hm_status paint_map(hm_map* map, const hm_mask& brush, Place at, bool solid) {
    return guard([&] {
        require(map != nullptr);
        CellChanges changes;
        map->any_piece(brush.bounds() + at, [&](const Box& piece, Place shift, bool beyond_solid_side) {
            if (!beyond_solid_side) {
                paint_cells(*map, brush, at + shift, piece + shift, solid, changes);
            }
            return false;
        });
        apply_changes(*map, changes);
    });
}

} // namespace
} // namespace hm

using namespace hm;

hm_status hm_map_carve(hm_map* map, const hm_mask* mask, int32_t x, int32_t y) {
    return paint_map(map, or_empty(mask), {x, y}, false);
}

hm_status hm_map_stamp(hm_map* map, const hm_mask* mask, int32_t x, int32_t y) {
    return paint_map(map, or_empty(mask), {x, y}, true);
}

hm_status hm_map_set_cell(hm_map* map, int32_t column, int32_t row, const hm_mask* mask, hm_flip flip) {
    return guard([&] {
        require(map && unchecked(flip) <= HM_FLIP_ANTIDIAGONAL);
        CellChanges changes;
        changes[{row, column}] = cell_bitmap(map->cells->layout, or_empty(mask), flip);
        if (hm_mask_count(mask) > 0 || hm_map_cell(map, column, row)) {
            apply_changes(*map, changes);
        }
    });
}
