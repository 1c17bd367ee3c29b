// Reading and writing .hitmask files. See file.h and character.h for each function's contract.
#pragma once

#include "character.h"
#include "move.hpp"

#include <string>
#include <string_view>

namespace hitmask {

using AnimationStep = hm_animation_step;

struct Animation {
    std::string_view name;
    std::span<const AnimationStep> steps;
    bool loops = true;

    /// The frame that shows so long after the start.
    uint32_t frame_at(uint64_t milliseconds) const {
        const hm_animation plain{"", steps.data(), static_cast<uint32_t>(steps.size()), loops};
        return hm_animation_frame_at(&plain, milliseconds);
    }
};

struct Property {
    std::string name;
    std::string text;

    bool operator==(const Property&) const = default;
};

struct Tile {
    uint32_t sheet = 0;
    uint32_t frame = 0;
    Point cell{}; ///< The column and row that hold the pixel.
};

enum class ShapeKind : uint32_t { box = HM_SHAPE_BOX, circle = HM_SHAPE_CIRCLE, capsule = HM_SHAPE_CAPSULE };

struct NamedShape {
    std::string name;
    ShapeKind kind = ShapeKind::box;
    Rect bounds{};

    bool operator==(const NamedShape&) const = default;
};

struct NamedPoint {
    std::string name;
    Vector at{};

    bool operator==(const NamedPoint&) const = default;
};

/// A loaded file. The names and views that it hands out last as long as it does, also if it is moved.
/// An index out of range gives an empty name, a false view or 0.
class File {
public:
    /// The path is UTF-8. On failure `status` says why, and message() puts that in words.
    static std::optional<File> open(const std::string& path, Status* status = nullptr) {
        return read(status, hm_file_open, path.c_str());
    }
    static std::optional<File> load(const void* bytes, size_t size, Status* status = nullptr) {
        return read(status, hm_file_load, bytes, size);
    }
    static std::optional<File> load(std::span<const uint8_t> bytes, Status* status = nullptr) {
        return load(bytes.data(), bytes.size(), status);
    }

    const hm_file* handle() const HM_LIFETIME_BOUND { return owner_.get(); }

    uint32_t layer_count() const { return hm_file_layer_count(handle()); }
    std::string_view layer_name(uint32_t layer) const HM_LIFETIME_BOUND {
        return text(hm_file_layer_name(handle(), layer));
    }
    uint32_t layer_color(uint32_t layer) const { return hm_file_layer_color(handle(), layer); }
    Role layer_role(uint32_t layer) const { return static_cast<Role>(hm_file_layer_role(handle(), layer)); }

    uint32_t sheet_count() const { return hm_file_sheet_count(handle()); }
    std::string_view sheet_name(uint32_t sheet) const HM_LIFETIME_BOUND {
        return text(hm_file_sheet_name(handle(), sheet));
    }

    uint32_t frame_count(uint32_t sheet) const { return hm_file_frame_count(handle(), sheet); }
    std::string_view frame_name(uint32_t sheet, uint32_t frame) const HM_LIFETIME_BOUND {
        return text(hm_file_frame_name(handle(), sheet, frame));
    }
    Vector frame_pivot(uint32_t sheet, uint32_t frame) const {
        return hm_file_frame_pivot(handle(), sheet, frame);
    }
    uint32_t frame_duration(uint32_t sheet, uint32_t frame) const {
        return hm_file_frame_duration(handle(), sheet, frame);
    }
    MaskView mask(uint32_t sheet, uint32_t frame, uint32_t layer = 0) const HM_LIFETIME_BOUND {
        return hm_file_mask(handle(), sheet, frame, layer);
    }
    /// With what lies outside the frame.
    Placed<MaskView> whole_mask(uint32_t sheet, uint32_t frame, uint32_t layer = 0) const HM_LIFETIME_BOUND {
        Point offset{};
        const hm_mask* whole = hm_file_whole_mask(handle(), sheet, frame, layer, &offset);
        return {whole, offset};
    }
    std::vector<NamedShape> shapes(uint32_t sheet, uint32_t frame, uint32_t layer = 0) const {
        std::vector<NamedShape> result;
        hm_shape found{sizeof found, 0, nullptr, {}};
        for (uint32_t index = 0; hm_file_shape(handle(), sheet, frame, layer, index, &found); ++index) {
            result.push_back({found.name, static_cast<ShapeKind>(found.kind), found.bounds});
        }
        return result;
    }
    std::vector<NamedPoint> points(uint32_t sheet, uint32_t frame) const {
        std::vector<NamedPoint> result;
        hm_named_point found{sizeof found, {}, nullptr};
        for (uint32_t index = 0; hm_file_point(handle(), sheet, frame, index, &found); ++index) {
            result.push_back({found.name, found.at});
        }
        return result;
    }
    /// One layer of all a sheet's frames: the tile set for a Map.
    std::vector<MaskView> masks(uint32_t sheet, uint32_t layer = 0) const HM_LIFETIME_BOUND {
        std::vector<MaskView> result(frame_count(sheet));
        for (uint32_t frame = 0; frame < result.size(); ++frame) {
            result[frame] = mask(sheet, frame, layer);
        }
        return result;
    }
    /// A tile's class goes by the name "class".
    std::optional<std::string_view> frame_property(uint32_t sheet, uint32_t frame,
                                                   const std::string& name) const HM_LIFETIME_BOUND {
        return if_found(hm_file_frame_property(handle(), sheet, frame, name.c_str()));
    }
    std::vector<Property> frame_properties(uint32_t sheet, uint32_t frame) const {
        size_t count = 0;
        const hm_property* found = hm_file_frame_properties(handle(), sheet, frame, &count);
        std::vector<Property> result(count);
        for (size_t index = 0; index < count; ++index) {
            result[index] = {found[index].name, found[index].text};
        }
        return result;
    }

    uint32_t animation_count(uint32_t sheet) const { return hm_file_animation_count(handle(), sheet); }
    Animation animation(uint32_t sheet, uint32_t index) const HM_LIFETIME_BOUND {
        const hm_animation* found = hm_file_animation(handle(), sheet, index);
        return found ? Animation{found->name, {found->steps, found->step_count}, found->loops} : Animation{};
    }

    uint32_t map_count() const { return hm_file_map_count(handle()); }
    std::string_view map_name(uint32_t index) const HM_LIFETIME_BOUND {
        return text(hm_file_map_name(handle(), index));
    }
    MapView map(uint32_t index, uint32_t layer = 0) const HM_LIFETIME_BOUND {
        return hm_file_map(handle(), index, layer);
    }
    Point map_place(uint32_t index) const { return hm_file_map_place(handle(), index); }
    /// A map's layers with their roles, for move(): obstacle i is layer i.
    std::vector<Obstacle> obstacles(uint32_t map_index, Point at = {}) const HM_LIFETIME_BOUND {
        std::vector<Obstacle> result(layer_count());
        for (uint32_t layer = 0; layer < result.size(); ++layer) {
            result[layer] = {map(map_index, layer), layer_role(layer), at};
        }
        return result;
    }
    std::optional<Tile> tile_at(uint32_t map_index, uint32_t layer, int32_t x, int32_t y) const {
        hm_tile found{sizeof found, 0, 0, {}};
        return hm_file_tile_at(handle(), map_index, layer, x, y, &found)
                   ? std::optional(Tile{found.sheet, found.frame, found.cell})
                   : std::nullopt;
    }
    std::optional<std::string_view> property_at(uint32_t map_index, uint32_t layer, int32_t x, int32_t y,
                                                const std::string& name) const HM_LIFETIME_BOUND {
        return if_found(hm_file_property_at(handle(), map_index, layer, x, y, name.c_str()));
    }

    std::optional<uint32_t> find_layer(const std::string& name) const {
        return if_found(hm_file_find_layer(handle(), name.c_str()));
    }
    std::optional<uint32_t> find_sheet(const std::string& name) const {
        return if_found(hm_file_find_sheet(handle(), name.c_str()));
    }
    std::optional<uint32_t> find_frame(uint32_t sheet, const std::string& name) const {
        return if_found(hm_file_find_frame(handle(), sheet, name.c_str()));
    }
    std::optional<uint32_t> find_animation(uint32_t sheet, const std::string& name) const {
        return if_found(hm_file_find_animation(handle(), sheet, name.c_str()));
    }
    std::optional<uint32_t> find_map(const std::string& name) const {
        return if_found(hm_file_find_map(handle(), name.c_str()));
    }

private:
    explicit File(hm_file* file) : owner_(file) {}

    template <class Function, class... Arguments>
    static std::optional<File> read(Status* status, Function function, Arguments... arguments) {
        hm_file* file = nullptr;
        const Status result = function(arguments..., &file);
        if (status) {
            *status = result;
        }
        return file ? std::optional(File(file)) : std::nullopt;
    }
    static std::string_view text(const char* name) { return name ? name : ""; }
    static std::optional<uint32_t> if_found(uint32_t index) {
        return index == HM_NO_INDEX ? std::nullopt : std::optional(index);
    }
    static std::optional<std::string_view> if_found(const char* found) {
        return found ? std::optional<std::string_view>(found) : std::nullopt;
    }

    detail::Owner<hm_file, hm_file_free> owner_;
};

/// Where some of a map's pixels came from: a tile, or with no sheet an object or an IntGrid value.
struct Origin {
    uint32_t sheet = HM_NO_INDEX;
    uint32_t frame = HM_NO_INDEX;
    std::vector<Property> properties{}; ///< Its own, which win over its frame's.
};

/// One piece on top of another pile.
struct Pile {
    uint32_t below = 0;  ///< The number of an earlier pile, or 0 for none.
    uint32_t piece = 0;  ///< An index into the pieces.
    uint32_t origin = 0; ///< An index into the origins.
};

/// What lies where on one layer of a map. Piles are numbered from 1: pile k is piles[k - 1].
struct Piles {
    Rect grid{};                   ///< In that layer's cells.
    std::vector<uint32_t> cells{}; ///< Row by row: the number of a pile, or 0 for none.
    std::vector<Pile> piles{};
    std::vector<Bitmap> pieces{}; ///< Each exactly of the cell's size.
    std::vector<Origin> origins{};
};

/// Add the layers first; then each sheet followed by its frames and its animations; and the maps.
class FileWriter {
public:
    /// The colour is 0xRRGGBB.
    void add_layer(const std::string& name, uint32_t color = 0, Role role = Role::solid) {
        // Checked first, so that a failure adds no layer.
        detail::check(role <= Role::ladder ? HM_OK : HM_ERROR_INVALID_ARGUMENT);
        detail::check(hm_writer_add_layer(owner_.get(), name.c_str(), color));
        detail::check(hm_writer_set_layer_role(owner_.get(), static_cast<uint32_t>(role)));
    }
    void add_sheet(const std::string& name) {
        detail::check(hm_writer_add_sheet(owner_.get(), name.c_str()));
    }
    /// One bitmap for each layer, all of one size. The duration is in milliseconds.
    void add_frame(const std::string& name, std::span<const Bitmap> layers, Vector pivot = {},
                   uint32_t duration = 0) {
        detail::check(hm_writer_add_frame(owner_.get(), name.c_str(), detail::handles(layers).data(),
                                          layers.size(), pivot, duration));
    }
    // These four are about the latest frame.
    void add_frame_property(const std::string& name, const std::string& text) {
        detail::check(hm_writer_add_frame_property(owner_.get(), name.c_str(), text.c_str()));
    }
    void set_whole_mask(uint32_t layer, const Bitmap& whole, Point offset) {
        detail::check(hm_writer_set_whole_mask(owner_.get(), layer, whole.handle(), offset));
    }
    void add_shape(uint32_t layer, const NamedShape& shape) {
        const hm_shape plain{sizeof plain, static_cast<uint32_t>(shape.kind), shape.name.c_str(),
                             shape.bounds};
        detail::check(hm_writer_add_shape(owner_.get(), layer, &plain));
    }
    void add_point(const NamedPoint& point) {
        detail::check(hm_writer_add_point(owner_.get(), point.name.c_str(), point.at));
    }

    void add_animation(const std::string& name, std::span<const AnimationStep> steps, bool loops = true) {
        const hm_animation animation{name.c_str(), steps.data(), static_cast<uint32_t>(steps.size()), loops};
        detail::check(hm_writer_add_animation(owner_.get(), &animation));
    }
    /// One map for each layer.
    void add_map(const std::string& name, std::span<const MapView> layers) {
        detail::check(
            hm_writer_add_map(owner_.get(), name.c_str(), detail::handles(layers).data(), layers.size()));
    }
    void add_map(const std::string& name, std::span<const Map> layers) {
        add_map(name, std::vector<MapView>(layers.begin(), layers.end()));
    }

    // These three are about the latest map.
    void set_map_place(Point place) { detail::check(hm_writer_set_map_place(owner_.get(), place)); }
    void set_map_sides(uint32_t layer, Sides sides) {
        detail::check(hm_writer_set_map_sides(owner_.get(), layer, sides.plain()));
    }
    /// Once for a layer, after the frames that it names.
    void add_map_piles(uint32_t layer, const Piles& what) {
        if (std::cmp_not_equal(what.cells.size(), int64_t{what.grid.width} * what.grid.height)) {
            detail::check(HM_ERROR_INVALID_ARGUMENT);
        }
        std::vector<hm_pile> piles;
        piles.reserve(what.piles.size());
        for (const Pile& pile : what.piles) {
            const hm_bitmap* piece =
                pile.piece < what.pieces.size() ? what.pieces[pile.piece].handle() : nullptr;
            piles.push_back({sizeof(hm_pile), pile.below, pile.origin, piece});
        }
        std::vector<std::vector<hm_property>> lists;
        std::vector<hm_origin> origins;
        lists.reserve(what.origins.size());
        origins.reserve(what.origins.size());
        for (const Origin& origin : what.origins) {
            std::vector<hm_property>& list = lists.emplace_back();
            for (const Property& property : origin.properties) {
                list.push_back({property.name.c_str(), property.text.c_str()});
            }
            origins.push_back({sizeof(hm_origin), origin.sheet, origin.frame, list.data(), list.size()});
        }
        const hm_piles plain{sizeof plain, what.grid,      what.cells.data(), piles.data(),
                             piles.size(), origins.data(), origins.size()};
        detail::check(hm_writer_add_map_piles(owner_.get(), layer, &plain));
    }

    std::vector<uint8_t> bytes() {
        const uint8_t* data = nullptr;
        size_t size = 0;
        detail::check(hm_writer_bytes(owner_.get(), &data, &size));
        return {data, data + size};
    }

private:
    detail::Owner<hm_writer, hm_writer_free> owner_{detail::create<hm_writer>(hm_writer_create)};
};

} // namespace hitmask
