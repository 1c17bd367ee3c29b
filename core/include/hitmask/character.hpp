// A frame that stands on its pivot in the world. See character.h for each function's contract.
#pragma once

#include "file.hpp"

namespace hitmask {

/// It only refers to its file, and is cheap to make anew for each query.
class Character {
public:
    /// `at` is where the pivot is, and Flip::x faces the other way.
    Character(const File& file HM_LIFETIME_BOUND, uint32_t sheet, uint32_t frame, Point at = {},
              Flip flip = Flip::none, float degrees = 0)
        : plain_{sizeof plain_, file.handle(), sheet, frame, at, static_cast<uint32_t>(flip), degrees} {}

    bool hits(uint32_t layer, const Character& other, uint32_t other_layer) const {
        return hm_character_hits(&plain_, layer, &other.plain_, other_layer);
    }
    std::optional<Point> hit_point(uint32_t layer, const Character& other, uint32_t other_layer) const {
        return detail::ask<Point>(hm_character_hit_point, &plain_, layer, &other.plain_, other_layer);
    }
    bool hits(uint32_t layer, MapView map) const {
        return hm_character_hits_map(&plain_, layer, map.handle());
    }
    Rect bounds(uint32_t layer) const { return hm_character_bounds(&plain_, layer); }
    std::optional<Vector> point(const char* name) const {
        return detail::ask<Vector>(hm_character_point, &plain_, name);
    }
    Point corner() const { return hm_character_corner(&plain_); }

private:
    hm_character plain_;
};

} // namespace hitmask
