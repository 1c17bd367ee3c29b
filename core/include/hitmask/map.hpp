// Tile maps and the queries on them. See map.h for each function's contract.
#pragma once

#include "map.h"
#include "mask.hpp"

namespace hitmask {

using MapLayout = hm_map_layout;

enum class Side { open = HM_SIDE_OPEN, solid = HM_SIDE_SOLID, wrap = HM_SIDE_WRAP };

struct Sides {
    Side left = Side::open;
    Side top = Side::open;
    Side right = Side::open;
    Side bottom = Side::open;

    bool operator==(const Sides&) const = default;
    /// For the C interface.
    hm_sides plain() const { return {hm_side(left), hm_side(top), hm_side(right), hm_side(bottom)}; }
};

inline constexpr uint32_t no_tile = HM_NO_TILE;

/// An entry of a map's tiles: an index into the tile set, flipped or turned.
constexpr uint32_t tile(uint32_t index, Flip flip = Flip::none) {
    const auto bits = static_cast<uint32_t>(flip);
    return index | (bits & HM_FLIP_X ? HM_TILE_FLIP_X : 0) | (bits & HM_FLIP_Y ? HM_TILE_FLIP_Y : 0) |
           (bits & HM_FLIP_DIAGONAL ? HM_TILE_FLIP_DIAGONAL : 0);
}

namespace detail {

HM_FREED_BY(hm_map_free) hm_map* owned_map();

/// The C handles of a list of bitmaps, masks or maps.
template <class List>
auto handles(const List& list) {
    std::vector<decltype(list.begin()->handle())> result;
    result.reserve(list.size());
    for (const auto& item : list) {
        result.push_back(item.handle());
    }
    return result;
}

/// What Map and MapView can both do.
template <class Self>
class MapReader {
public:
    MapLayout layout() const { return hm_map_get_layout(map()); }
    Rect extent() const { return hm_map_extent(map()); }
    Rect bounds() const { return hm_map_bounds(map()); }
    Sides sides() const {
        const hm_sides plain = hm_map_sides(map());
        return {Side(plain.left), Side(plain.top), Side(plain.right), Side(plain.bottom)};
    }
    bool get(int32_t x, int32_t y) const { return hm_map_get(map(), x, y); }
    void to_bytes(Rect area, uint8_t* out, size_t stride) const { hm_map_to_bytes(map(), area, out, stride); }
    Bitmap to_bitmap(Rect area) const {
        return Bitmap::adopt(create<hm_bitmap>(hm_map_to_bitmap, map(), area));
    }

private:
    const hm_map* map() const { return static_cast<const Self*>(this)->handle(); }
};

} // namespace detail

/// Refers to a map that a Map or a File owns. One that refers to nothing is false, and acts as empty.
class MapView : public detail::MapReader<MapView> {
public:
    MapView() = default;
    MapView(const hm_map* map) : map_(map) {}

    const hm_map* handle() const { return map_; }
    explicit operator bool() const { return map_ != nullptr; }
    MaskView cell(int32_t column, int32_t row) const { return hm_map_cell(map_, column, row); }

private:
    const hm_map* map_ = nullptr;
};

/// Owns a map. Copies are cheap: they share their cells until one is written.
class Map : public detail::MapReader<Map> {
public:
    /// No map: it acts as empty, and cannot be changed.
    Map() = default;
    explicit Map(MapView view) : owner_(detail::create<hm_map>(hm_map_clone, view.handle())) {}
    /// A map with nothing in it yet.
    explicit Map(const MapLayout& layout) : Map(layout, std::span<const MaskView>(), {}) {}
    /// `tiles` has an entry for each cell of the grid, row by row: an index, a tile() or no_tile.
    Map(const MapLayout& layout, std::span<const MaskView> tile_set, std::span<const uint32_t> tiles)
        : owner_(build(layout, detail::handles(tile_set), tiles)) {}
    Map(const MapLayout& layout, std::span<const Mask> tile_set, std::span<const uint32_t> tiles)
        : owner_(build(layout, detail::handles(tile_set), tiles)) {}
    Map(const MapLayout& layout, std::span<const Bitmap> tile_set, std::span<const uint32_t> tiles)
        : Map(layout, std::vector<Mask>(tile_set.begin(), tile_set.end()), tiles) {}

    const hm_map* handle() const HM_LIFETIME_BOUND { return owner_.get(); }
    hm_map* handle() HM_LIFETIME_BOUND { return owner_.get(); }
    operator MapView() const HM_LIFETIME_BOUND { return handle(); }
    MaskView cell(int32_t column, int32_t row) const HM_LIFETIME_BOUND {
        return hm_map_cell(handle(), column, row);
    }

    void set_sides(Sides to) { detail::check(hm_map_set_sides(handle(), to.plain())); }
    void carve(MaskView mask, int32_t x, int32_t y) {
        detail::check(hm_map_carve(handle(), mask.handle(), x, y));
    }
    void stamp(MaskView mask, int32_t x, int32_t y) {
        detail::check(hm_map_stamp(handle(), mask.handle(), x, y));
    }
    void set_cell(int32_t column, int32_t row, MaskView mask, Flip flip = Flip::none) {
        detail::check(hm_map_set_cell(handle(), column, row, mask.handle(), static_cast<hm_flip>(flip)));
    }

private:
    static hm_map* build(const MapLayout& layout, const std::vector<const hm_mask*>& tile_set,
                         std::span<const uint32_t> tiles) {
        if (!tiles.empty() &&
            std::cmp_not_equal(tiles.size(), int64_t{layout.grid.width} * layout.grid.height)) {
            detail::check(HM_ERROR_INVALID_ARGUMENT);
        }
        return detail::create<hm_map>(hm_map_create, &layout, tile_set.data(), tile_set.size(),
                                      tiles.empty() ? nullptr : tiles.data());
    }

    detail::Owner<hm_map, hm_map_free, hm_map_clone> owner_;
};

inline bool overlap(MapView map, MaskView mask, int32_t x, int32_t y) {
    return hm_map_overlap(map.handle(), mask.handle(), x, y);
}
inline bool overlap(MapView map, Rect rect) {
    return hm_map_overlap_rect(map.handle(), rect);
}
inline int64_t overlap_area(MapView map, MaskView mask, int32_t x, int32_t y) {
    return hm_map_overlap_area(map.handle(), mask.handle(), x, y);
}
inline std::optional<Point> overlap_point(MapView map, MaskView mask, int32_t x, int32_t y) {
    return detail::ask<Point>(hm_map_overlap_point, map.handle(), mask.handle(), x, y);
}
inline std::optional<Vector> overlap_normal(MapView map, MaskView mask, int32_t x, int32_t y) {
    return detail::ask<Vector>(hm_map_overlap_normal, map.handle(), mask.handle(), x, y);
}

inline bool overlap(MapView map, const PoseView& pose, int32_t x, int32_t y) {
    return hm_map_overlap_transformed(map.handle(), pose.handle(), x, y, pose.transform());
}
inline int64_t overlap_area(MapView map, const PoseView& pose, int32_t x, int32_t y) {
    return hm_map_overlap_area_transformed(map.handle(), pose.handle(), x, y, pose.transform());
}
inline std::optional<Point> overlap_point(MapView map, const PoseView& pose, int32_t x, int32_t y) {
    return detail::ask<Point>(hm_map_overlap_point_transformed, map.handle(), pose.handle(), x, y,
                              pose.transform());
}

/// Nothing if the body reaches `to` without a hit.
inline std::optional<Contact> sweep(MapView map, MaskView body, Point from, Point to) {
    return detail::ask<Contact>(hm_map_sweep, map.handle(), body.handle(), from, to);
}
inline std::optional<Contact> raycast(MapView map, Point from, Point to) {
    return detail::ask<Contact>(hm_map_raycast, map.handle(), from, to);
}
inline std::optional<Point> push_out(MapView map, MaskView body, Point at, int32_t limit) {
    return detail::ask<Point>(hm_map_push_out, map.handle(), body.handle(), at, limit);
}
inline Slide move_and_slide(MapView map, MaskView body, Point from, Point to,
                            const SlideOptions& options = {}) {
    Slide slide{};
    hm_map_move_and_slide(map.handle(), body.handle(), from, to, &options, &slide);
    return slide;
}

inline std::optional<Point> find_free(MapView map, MaskView mask, Rect area, int32_t margin, uint64_t seed) {
    return detail::ask<Point>(hm_map_find_free, map.handle(), mask.handle(), area, margin, seed);
}
/// Pixel (x, y) stands for the position (area.x + x, area.y + y).
inline Bitmap free_positions(MapView map, MaskView mask, Rect area, int32_t margin) {
    return Bitmap::adopt(
        detail::create<hm_bitmap>(hm_map_free_positions, map.handle(), mask.handle(), area, margin));
}

} // namespace hitmask
