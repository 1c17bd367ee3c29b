// A map's life, its layout and its sides.
#include "map/map.hpp"

namespace hm {
namespace {

Box grid_area(const hm_map_layout& layout) {
    const Box grid = Box::of(layout.grid);
    return {grid.left * layout.cell_width, grid.top * layout.cell_height, grid.right * layout.cell_width,
            grid.bottom * layout.cell_height};
}

bool fits_a_rect(const Box& box) {
    return all_positions.contains(box) && Box::of(box.rect()) == box;
}

hm_flip flip_of(uint32_t tile) {
    return static_cast<hm_flip>((tile & HM_TILE_FLIP_X ? HM_FLIP_X : 0) |
                                (tile & HM_TILE_FLIP_Y ? HM_FLIP_Y : 0) |
                                (tile & HM_TILE_FLIP_DIAGONAL ? HM_FLIP_DIAGONAL : 0));
}

void place_tiles(Cells& cells, const hm_mask* const* tile_set, size_t tile_set_size, const uint32_t* tiles) {
    constexpr uint32_t unknown = UINT32_MAX;
    constexpr size_t flips = HM_FLIP_ANTIDIAGONAL + 1;
    require(tile_set_size < HM_TILE_FLIP_DIAGONAL, HM_ERROR_TOO_LARGE);
    List<uint32_t> slots(tile_set_size * flips, unknown);
    for (int64_t row = 0; row < cells.layout.grid.height; ++row) {
        for (int64_t column = 0; column < cells.layout.grid.width; ++column) {
            const uint32_t tile = *tiles++;
            if (tile == HM_NO_TILE) {
                continue;
            }
            const size_t index = tile & (HM_TILE_FLIP_DIAGONAL - 1);
            require(index < tile_set_size);
            uint32_t& slot = slots[index * flips + flip_of(tile)];
            if (slot == unknown) {
                slot = cells.palette.intern(
                    *cell_bitmap(cells.layout, or_empty(tile_set[index]), flip_of(tile)));
            }
            cells.put({column, row}, slot);
        }
    }
}

} // namespace

hm_status layout_status(const hm_map_layout& layout) {
    if (std::min(layout.cell_width, layout.cell_height) <= 0 ||
        std::min({layout.grid.width, layout.grid.height, layout.extent.width, layout.extent.height}) < 0) {
        return HM_ERROR_INVALID_ARGUMENT;
    }
    const bool fits = std::max(layout.cell_width, layout.cell_height) <= HM_MAX_SIDE &&
                      std::max<int64_t>(layout.grid.width, 1) * layout.grid.height <= HM_MAX_CELLS &&
                      fits_a_rect(grid_area(layout)) && fits_a_rect(Box::of(layout.extent));
    return fits ? HM_OK : HM_ERROR_TOO_LARGE;
}

bool are_valid(const hm_sides& sides) {
    return std::max({unchecked(sides.left), unchecked(sides.top), unchecked(sides.right),
                     unchecked(sides.bottom)}) <= HM_SIDE_WRAP;
}

BitmapPointer cell_bitmap(const hm_map_layout& layout, const hm_mask& tile, hm_flip flip) {
    const Box cell{0, 0, layout.cell_width, layout.cell_height};
    const BitmapPointer flipped = flip_bitmap(*mask_to_bitmap(tile), flip);
    require(cell.contains(flipped->box()));
    return crop_bitmap(*flipped, cell);
}

Box within_solid_sides(const hm_map& map, const Box& box) {
    assert(!box.empty());
    return {map.across.before == HM_SIDE_SOLID ? map.across.low - box.left : -endless,
            map.down.before == HM_SIDE_SOLID ? map.down.low - box.top : -endless,
            map.across.after == HM_SIDE_SOLID ? map.across.high - box.right + 1 : endless,
            map.down.after == HM_SIDE_SOLID ? map.down.high - box.bottom + 1 : endless};
}

Cells::Cells(const hm_map_layout& checked, const Box& reserved)
    : layout(checked), by_width(checked.cell_width), by_height(checked.cell_height), room(reserved),
      slots(static_cast<size_t>(room.width() * room.height())) {
    extend(checked);
}

void Cells::extend(const hm_map_layout& checked) {
    assert(room.contains(Box::of(checked.grid)));
    layout = checked;
    area = grid_area(checked);
    first_index = (checked.grid.y - room.top) * room.width() + (checked.grid.x - room.left);
}

Stretch Axis::stretch(int64_t begin, int64_t end) const {
    const hm_side side = begin < low ? before : begin >= high ? after : HM_SIDE_OPEN;
    if (side == HM_SIDE_WRAP) {
        const int64_t shown = low + floor_remainder(begin - low, period());
        return {begin, std::min(end, begin + high - shown), shown - begin, false};
    }
    const int64_t limit = begin < low ? low : begin < high ? high : end;
    return {begin, std::min(end, limit), 0, side == HM_SIDE_SOLID};
}

void Axis::drop_repeats(int64_t& begin, int64_t& end, int64_t slack) const {
    if (before == HM_SIDE_WRAP) {
        begin = std::max(begin, std::min(end, low) - period() - slack);
    }
    if (after == HM_SIDE_WRAP) {
        end = std::min(end, std::max(begin, high) + period() + slack);
    }
}

} // namespace hm

using namespace hm;

hm_map::hm_map(std::shared_ptr<Cells> shared) : cells(std::move(shared)) {
    set_sides({});
}

void hm_map::set_sides(const hm_sides& checked) {
    const Box extent = Box::of(cells->layout.extent);
    // An empty extent has nothing to repeat.
    const auto usable = [&](hm_side side) {
        return side == HM_SIDE_WRAP && extent.empty() ? HM_SIDE_OPEN : side;
    };
    sides = checked;
    across = {extent.left, extent.right, usable(sides.left), usable(sides.right)};
    down = {extent.top, extent.bottom, usable(sides.top), usable(sides.bottom)};
    plain = {across.before == HM_SIDE_OPEN ? -endless : extent.left,
             down.before == HM_SIDE_OPEN ? -endless : extent.top,
             across.after == HM_SIDE_OPEN ? endless : extent.right,
             down.after == HM_SIDE_OPEN ? endless : extent.bottom};
    const auto [shorter, longer] = std::minmax(cells->layout.cell_width, cells->layout.cell_height);
    const Box& area = cells->area;
    windowed = shorter < least_windowed_side || longer > small_side
                   ? Box{}
                   : plain & Box{area.left, area.top, area.right - cells->layout.cell_width,
                                 area.bottom - cells->layout.cell_height};
}

hm_status hm_map_create(const hm_map_layout* layout, const hm_mask* const* tile_set, size_t tile_set_size,
                        const uint32_t* tiles, hm_map** out) {
    return produce(out, [&] {
        require(layout && (tile_set || tile_set_size == 0));
        const hm_status status = layout_status(*layout);
        require(status == HM_OK, status);
        auto cells = make_shared_object<Cells>(*layout);
        if (Box::of(layout->extent) == Box{}) {
            cells->layout.extent = cells->area.rect();
        }
        if (tiles) {
            place_tiles(*cells, tile_set, tile_set_size, tiles);
        }
        return std::make_unique<hm_map>(std::move(cells));
    });
}

hm_status hm_map_clone(const hm_map* map, hm_map** out) {
    return produce(out, [&] {
        require(map != nullptr);
        return std::make_unique<hm_map>(*map);
    });
}

void hm_map_free(hm_map* map) {
    delete map;
}

hm_map_layout hm_map_get_layout(const hm_map* map) {
    return map ? map->cells->layout : hm_map_layout{};
}

hm_rect hm_map_extent(const hm_map* map) {
    return hm_map_get_layout(map).extent;
}

hm_rect hm_map_bounds(const hm_map* map) {
    return map ? map->cells->bounds.rect() : hm_rect{};
}

hm_sides hm_map_sides(const hm_map* map) {
    return map ? map->sides : hm_sides{};
}

hm_status hm_map_set_sides(hm_map* map, hm_sides sides) {
    return guard([&] {
        require(map && are_valid(sides));
        map->set_sides(sides);
    });
}

const hm_mask* hm_map_cell(const hm_map* map, int32_t column, int32_t row) {
    const Box grid = Box::of(hm_map_get_layout(map).grid);
    if (!map || !grid.contains(Box::at({column, row}, 1, 1))) {
        return nullptr;
    }
    const Cells& cells = *map->cells;
    const hm_mask& mask = cells.palette[cells.slots[cells.index_of(Place{column, row} - grid.corner())]];
    return mask.count > 0 ? &mask : nullptr;
}
