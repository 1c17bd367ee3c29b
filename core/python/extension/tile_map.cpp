// TileMap: a grid of cells that share equal masks.
#include "queries.hpp"

namespace hitmask::python {
namespace {

constexpr std::string_view side_names[] = {"open", "solid", "wrap"};

std::vector<const hm_mask*> handles_of(const Items& masks) {
    std::vector<const hm_mask*> handles(masks.size());
    for (size_t index = 0; index < handles.size(); ++index) {
        handles[index] = read_mask(masks[index]);
    }
    return handles;
}

uint32_t read_tile(PyObject* number, size_t tile_count) {
    const auto tile = static_cast<uint32_t>(read_within(number, -1, UINT32_MAX, "a tile"));
    const uint32_t index = tile & ~(HM_TILE_FLIP_X | HM_TILE_FLIP_Y | HM_TILE_FLIP_DIAGONAL);
    if (tile != HM_NO_TILE && index >= tile_count) {
        fail(PyExc_ValueError, "there is no tile %u in a tile set of %zu", index, tile_count);
    }
    return tile;
}

/// Also sets the grid's width and height.
std::vector<uint32_t> read_tiles(const Items& rows, size_t tile_count, hm_rect& grid) {
    std::vector<uint32_t> tiles;
    for (size_t index = 0; index < rows.size(); ++index) {
        const Items row(rows[index]);
        if (tiles.size() != index * row.size()) {
            fail(PyExc_ValueError, "row %zu is not as long as those before it", index);
        }
        check(tiles.size() + row.size() <= HM_MAX_CELLS ? HM_OK : HM_ERROR_TOO_LARGE);
        for (size_t column = 0; column < row.size(); ++column) {
            tiles.push_back(read_tile(row[column], tile_count));
        }
        grid = {0, 0, static_cast<int32_t>(row.size()), static_cast<int32_t>(index + 1)};
    }
    return tiles;
}

/// The library's word for a mask that is too large, or a cell that has no size, would not say which.
void check_fit(hm_status status, const hm_map_layout& layout) {
    if (status == HM_ERROR_INVALID_ARGUMENT) {
        fail(PyExc_ValueError, "cells of %d x %d pixels must not be empty, and each mask must fit in one",
             layout.cell_width, layout.cell_height);
    }
    check(status);
}

Reference new_map(PyObject*, Call call) {
    const Reference nothing = own(PyTuple_New(0));
    PyObject* cell_size = nullptr;
    PyObject* tile_set = nothing.get();
    PyObject* rows = nothing.get();
    call.parse("O|OO:TileMap", {"cell_size", "tile_set", "rows"}, &cell_size, &tile_set, &rows);
    const hm_point size = read_size(cell_size);
    const Items masks(tile_set);
    const std::vector<const hm_mask*> handles = handles_of(masks);
    hm_map_layout layout{size.x, size.y, {}, {}};
    const std::vector<uint32_t> tiles = read_tiles(Items(rows), handles.size(), layout.grid);
    return make_map([&](hm_map** out) {
        check_fit(hm_map_create(&layout, handles.data(), handles.size(), tiles.data(), out), layout);
        return HM_OK;
    });
}

Reference copy_map(PyObject* self) {
    return make_map([&](hm_map** out) { return hm_map_clone(read_map(self), out); });
}

Reference map_extent(PyObject* self) {
    return to_python(hm_map_extent(read_map(self)));
}

Reference map_bounds(PyObject* self) {
    return to_python(hm_map_bounds(read_map(self)));
}

Reference map_cell_size(PyObject* self) {
    const hm_map_layout layout = hm_map_get_layout(read_map(self));
    return tuple_of(layout.cell_width, layout.cell_height);
}

Reference map_sides(PyObject* self) {
    const auto [left, top, right, bottom] = hm_map_sides(read_map(self));
    const Reference names =
        tuple_of(side_names[left], side_names[top], side_names[right], side_names[bottom]);
    const Reference type = own(PyObject_GetAttrString(own(PyImport_ImportModule("hitmask")).get(), "Sides"));
    return own(PyObject_CallObject(type.get(), names.get()));
}

hm_side read_side(PyObject* name) {
    return name ? static_cast<hm_side>(read_word(name, side_names, "open, solid or wrap")) : HM_SIDE_OPEN;
}

Reference set_sides(PyObject* self, Call call) {
    PyObject* sides[4] = {};
    call.parse("|$OOOO:set_sides", {"left", "top", "right", "bottom"}, sides, sides + 1, sides + 2,
               sides + 3);
    check(hm_map_set_sides(read_map(self), {read_side(sides[0]), read_side(sides[1]), read_side(sides[2]),
                                            read_side(sides[3])}));
    return none();
}

Reference mask_of_area(PyObject* self, PyObject* area) {
    hm_bitmap* bitmap = nullptr;
    check(hm_map_to_bitmap(read_map(self), read_area(area), &bitmap));
    const Owned<hm_bitmap, hm_bitmap_free> owner(bitmap);
    return make_mask([&](hm_mask** out) { return hm_mask_from_bitmap(bitmap, out); });
}

template <auto change>
Reference change_map(PyObject* self, PyObject* mask, PyObject* position) {
    const hm_point at = read_point(position);
    check(change(read_map(self), read_mask(mask), at.x, at.y));
    return none();
}

Reference set_cell(PyObject* self, PyObject* cell, PyObject* mask) {
    const hm_point at = read_point(cell);
    hm_map* map = read_map(self);
    check_fit(hm_map_set_cell(map, at.x, at.y, mask == Py_None ? nullptr : read_mask(mask), HM_FLIP_NONE),
              hm_map_get_layout(map));
    return none();
}

Reference find_free(PyObject* self, Call call) {
    PyObject* mask = nullptr;
    PyObject* area = nullptr;
    int margin = 0;
    unsigned long long seed = 0;
    call.parse("OO|$iK:find_free", {"mask", "area", "margin", "seed"}, &mask, &area, &margin, &seed);
    return answer_or_none<hm_point>([&](hm_point* out) {
        return hm_map_find_free(read_map(self), read_mask(mask), read_area(area), margin, seed, out);
    });
}

} // namespace

void add_tile_map(PyObject* module) {
    static std::vector methods = with_all_queries({
        by_position<copy_map>("copy", "A map that shares its cells with this one until either is changed."),
        by_position<mask_of_area>("mask", "A Mask of what queries meet in the rectangle."),
        by_position<change_map<hm_map_carve>>("carve", "Takes the mask's solid pixels away."),
        by_position<change_map<hm_map_stamp>>("stamp", "Adds them. The grid grows to hold them."),
        by_position<set_cell>("set_cell", "Replaces the cell at (column, row) with a mask, or with None."),
        with_keywords<set_sides>("set_sides", "What lies beyond each side: open, solid or wrap."),
        with_keywords<find_free>(
            "find_free", "A position for the mask in the area, more than `margin` pixels from anything "
                         "solid, or None. The same seed gives the same answer everywhere."),
    });
    static PyGetSetDef properties[] = {
        property<map_extent>("extent", "The declared rectangle, whose sides can be solid or wrap."),
        property<map_bounds>("bounds", "Holds every stored solid pixel. Carving does not shrink it."),
        property<map_cell_size>("cell_size", "The width and the height of a cell."),
        property<map_sides>("sides", "What lies beyond each side of the extent."),
        {}};
    add_type<TileMap>(
        module, "hitmask.core.TileMap",
        "TileMap(cell_size, tile_set=(), rows=())\n--\n\nEach row has an index into the tile set "
        "for each cell, with Tiled's flip bits or without, or -1 for none.",
        methods.data(), properties, call_with_keywords<new_map>);
}

} // namespace hitmask::python
