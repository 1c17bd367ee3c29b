// What a file says of a level: roles, properties, places, and what lies at a pixel.
#include "file/file.hpp"
#include "sized.hpp"

namespace hm {
namespace {

PropertyRange properties_of_frame(const hm_file* file, uint32_t sheet, uint32_t frame) {
    const FileFrame* found = sheet_at(file, sheet).frames.at(frame);
    return found ? found->properties : PropertyRange{};
}

struct Found {
    const FileOrigin* origin = nullptr;
    Place cell;
};

/// The topmost origin that is wanted, of those that make the pixel solid.
template <class Wanted>
Found topmost(const hm_file* file, uint32_t map, uint32_t layer, Place pixel, Wanted wanted) {
    const FileMap* level = file ? file->maps.at(map) : nullptr;
    if (!level || layer >= level->piles.size() || level->piles[layer].cells.empty()) {
        return {};
    }
    const Stretch across = level->layers[layer].across.stretch(pixel.x, pixel.x + 1);
    const Stretch down = level->layers[layer].down.stretch(pixel.y, pixel.y + 1);
    const Place shown = pixel + Place{across.shift, down.shift};
    const FilePiles& piles = level->piles[layer];
    const hm_map_layout& layout = piles.layout;
    const Place cell{floor_divide(shown.x, layout.cell_width), floor_divide(shown.y, layout.cell_height)};
    const Box grid = Box::of(layout.grid);
    if (across.solid || down.solid || !grid.contains(Box::at(cell, 1, 1))) {
        return {};
    }
    const hm_point inside = (shown - Place{cell.x * layout.cell_width, cell.y * layout.cell_height}).point();
    const auto index = static_cast<size_t>((cell.y - grid.top) * grid.width() + cell.x - grid.left);
    for (uint32_t number = piles.cells[index]; number != 0; number = piles.piles[number - 1].below) {
        const FilePile& pile = piles.piles[number - 1];
        if (hm_mask_get(pile.piece, inside.x, inside.y) && wanted(piles.origins[pile.origin])) {
            return {&piles.origins[pile.origin], cell};
        }
    }
    return {};
}

} // namespace
} // namespace hm

using namespace hm;

uint32_t hm_file_layer_role(const hm_file* file, uint32_t layer) {
    const FileLayer* found = file ? file->layers.at(layer) : nullptr;
    return found ? found->role : uint32_t{HM_ROLE_SOLID};
}

const char* hm_file_frame_property(const hm_file* file, uint32_t sheet, uint32_t frame, const char* name) {
    return file ? file->properties.find(properties_of_frame(file, sheet, frame), name) : nullptr;
}

const hm_property* hm_file_frame_properties(const hm_file* file, uint32_t sheet, uint32_t frame,
                                            size_t* count) {
    const PropertyRange range = properties_of_frame(file, sheet, frame);
    store(count, range.count);
    return range.count > 0 ? file->properties.of(range).data() : nullptr;
}

hm_point hm_file_map_place(const hm_file* file, uint32_t map) {
    const FileMap* found = file ? file->maps.at(map) : nullptr;
    return found ? found->place : hm_point{};
}

bool hm_file_tile_at(const hm_file* file, uint32_t map, uint32_t layer, int32_t x, int32_t y, hm_tile* out) {
    const Found found = topmost(file, map, layer, {x, y},
                                [](const FileOrigin& origin) { return origin.sheet != HM_NO_INDEX; });
    if (found.origin) {
        store_sized(out, {0, found.origin->sheet, found.origin->frame, found.cell.point()});
    }
    return found.origin != nullptr;
}

const char* hm_file_property_at(const hm_file* file, uint32_t map, uint32_t layer, int32_t x, int32_t y,
                                const char* name) {
    const FileOrigin* origin =
        topmost(file, map, layer, {x, y}, [](const FileOrigin&) { return true; }).origin;
    if (!origin) {
        return nullptr;
    }
    const char* own = file->properties.find(origin->properties, name);
    return own ? own : hm_file_frame_property(file, origin->sheet, origin->frame, name);
}
