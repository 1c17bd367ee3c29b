// A frame's whole masks, shapes and points, and the same frame placed in the world by its pivot.
#include "file/file.hpp"
#include "pose/mapping.hpp"
#include "sized.hpp"

namespace hm {
namespace {

/// The items are sorted by their owner.
template <class Item, class Owner>
std::span<const Item> owned_by(const List<Item>& items, Owner owner) {
    const auto first = std::partition_point(items.begin(), items.end(),
                                            [&](const Item& item) { return item.owner < owner; });
    return {first,
            std::partition_point(first, items.end(), [&](const Item& item) { return item.owner == owner; })};
}

std::span<const FileShape> shapes_of(const hm_file* file, uint32_t sheet, FrameLayer owner) {
    return owned_by(sheet_at(file, sheet).shapes, owner);
}

std::span<const FilePoint> points_of(const hm_file* file, uint32_t sheet, uint32_t frame) {
    return owned_by(sheet_at(file, sheet).points, frame);
}

/// Mirrored about the middle of a pixel, a frame would reach a pixel further one way than the other.
hm_point nearest_corner(hm_vector pivot) {
    return {hm_to_pixel(pivot.x + 0.5), hm_to_pixel(pivot.y + 0.5)};
}

/// A character as the queries on transformed masks take it.
class PlacedFrame {
public:
    explicit PlacedFrame(const hm_character* character)
        : given_(read_sized(character)),
          pivot_(nearest_corner(hm_file_frame_pivot(given_.file, given_.sheet, given_.frame))),
          corner_(Place::of(given_.at) - Place::of(pivot_)) {}

    /// One layer, whose mask has a corner of its own.
    struct Layer {
        const hm_mask* mask;
        Place corner;
        hm_transform transform;
    };

    Place corner() const { return corner_; }
    std::span<const FilePoint> points() const { return points_of(given_.file, given_.sheet, given_.frame); }
    /// For a mask that lies so far from the frame's corner. A flip that is none of the eight makes it
    /// invalid.
    hm_transform transform(hm_point offset = {}) const {
        const bool is_flip = given_.flip <= HM_FLIP_ANTIDIAGONAL;
        return {.pivot = {static_cast<float>(pivot_.x) - static_cast<float>(offset.x),
                          static_cast<float>(pivot_.y) - static_cast<float>(offset.y)},
                .flip = is_flip ? static_cast<hm_flip>(given_.flip) : HM_FLIP_NONE,
                .scale_x = is_flip ? 1.0F : 0.0F,
                .scale_y = 1,
                .degrees = given_.degrees};
    }
    Layer layer(uint32_t index) const {
        hm_point offset{};
        const hm_mask* mask = hm_file_whole_mask(given_.file, given_.sheet, given_.frame, index, &offset);
        return {mask, corner_ + Place::of(offset), transform(offset)};
    }

private:
    hm_character given_;
    hm_point pivot_;
    Place corner_;
};

} // namespace
} // namespace hm

using namespace hm;

const hm_mask* hm_file_whole_mask(const hm_file* file, uint32_t sheet, uint32_t frame, uint32_t layer,
                                  hm_point* offset) {
    const hm_mask* inside = hm_file_mask(file, sheet, frame, layer);
    const List<FileWholeMask>& masks = sheet_at(file, sheet).whole_masks;
    const FileWholeMask whole =
        inside && !masks.empty() ? masks[size_t{frame} * hm_file_layer_count(file) + layer] : FileWholeMask{};
    store(offset, whole.offset);
    return whole.mask ? whole.mask : inside;
}

uint32_t hm_file_shape_count(const hm_file* file, uint32_t sheet, uint32_t frame, uint32_t layer) {
    return static_cast<uint32_t>(shapes_of(file, sheet, {frame, layer}).size());
}

bool hm_file_shape(const hm_file* file, uint32_t sheet, uint32_t frame, uint32_t layer, uint32_t index,
                   hm_shape* out) {
    const std::span<const FileShape> shapes = shapes_of(file, sheet, {frame, layer});
    if (index >= shapes.size()) {
        return false;
    }
    store_sized(out,
                {sizeof(hm_shape), shapes[index].kind, shapes[index].name.c_str(), shapes[index].bounds});
    return true;
}

uint32_t hm_file_point_count(const hm_file* file, uint32_t sheet, uint32_t frame) {
    return static_cast<uint32_t>(points_of(file, sheet, frame).size());
}

bool hm_file_point(const hm_file* file, uint32_t sheet, uint32_t frame, uint32_t index, hm_named_point* out) {
    const std::span<const FilePoint> points = points_of(file, sheet, frame);
    if (index >= points.size()) {
        return false;
    }
    store_sized(out, {sizeof(hm_named_point), points[index].at, points[index].name.c_str()});
    return true;
}

bool hm_character_hits(const hm_character* a, uint32_t a_layer, const hm_character* b, uint32_t b_layer) {
    const PlacedFrame::Layer first = PlacedFrame(a).layer(a_layer);
    const PlacedFrame::Layer second = PlacedFrame(b).layer(b_layer);
    const hm_point apart = (second.corner - first.corner).point();
    return hm_overlap_both_transformed(first.mask, second.mask, apart.x, apart.y, &first.transform,
                                       &second.transform);
}

bool hm_character_hit_point(const hm_character* a, uint32_t a_layer, const hm_character* b, uint32_t b_layer,
                            hm_point* out) {
    const PlacedFrame::Layer first = PlacedFrame(a).layer(a_layer);
    const PlacedFrame::Layer second = PlacedFrame(b).layer(b_layer);
    const hm_point apart = (second.corner - first.corner).point();
    hm_point pixel{};
    if (!hm_overlap_point_both_transformed(first.mask, second.mask, apart.x, apart.y, &first.transform,
                                           &second.transform, &pixel)) {
        return false;
    }
    store(out, (first.corner + Place::of(pixel)).point());
    return true;
}

bool hm_character_hits_map(const hm_character* character, uint32_t layer, const hm_map* map) {
    const PlacedFrame::Layer placed = PlacedFrame(character).layer(layer);
    const hm_point corner = placed.corner.point();
    return hm_map_overlap_transformed(map, placed.mask, corner.x, corner.y, &placed.transform);
}

hm_rect hm_character_bounds(const hm_character* character, uint32_t layer) {
    const PlacedFrame::Layer placed = PlacedFrame(character).layer(layer);
    if (hm_mask_count(placed.mask) == 0 || !is_valid(placed.transform)) {
        return {};
    }
    const std::optional<Box> image = Mapping(placed.transform).image_of(Box::of(hm_mask_bounds(placed.mask)));
    return image && !image->empty() ? (*image + placed.corner).rect() : hm_rect{};
}

bool hm_character_point(const hm_character* character, const char* name, hm_vector* out) {
    const PlacedFrame placed(character);
    if (!name || !is_valid(placed.transform())) {
        return false;
    }
    for (const FilePoint& point : placed.points()) {
        if (point.name == name) {
            const Real2 moved = Mapping(placed.transform()).forwards(point.at.x, point.at.y);
            store(out, {static_cast<float>(moved.x + static_cast<double>(placed.corner().x)),
                        static_cast<float>(moved.y + static_cast<double>(placed.corner().y))});
            return true;
        }
    }
    return false;
}

hm_point hm_character_corner(const hm_character* character) {
    return PlacedFrame(character).corner().point();
}
