// What a transform means: the arithmetic that defines a pose's pixels, the same to the last bit on every
// platform. Quicker ways of reading a pose come back to this wherever rounding could matter.
#pragma once

#include "geometry.hpp"

#include <hitmask/bitmap.h>

#include <optional>

namespace hm {

/// A place or a direction, finer than pixels.
struct Real2 {
    double x;
    double y;
};

/// Turned clockwise by so many right angles.
constexpr Real2 quarter_turned(Real2 direction, int64_t quarters) {
    const double turns[] = {direction.x, -direction.y, -direction.x, direction.y};
    return {turns[quarters & 3], turns[(quarters + 3) & 3]};
}

bool is_valid(const hm_transform& transform);

/// Carries places between a shape and its transformed image.
class Mapping {
public:
    /// The transform is valid.
    explicit Mapping(const hm_transform& transform);

    /// Where a place of the original lies in the image.
    Real2 forwards(double x, double y) const;
    /// The pixel of the original that shows at a pixel of the image.
    Place source_of(Place pixel) const;
    /// The smallest box around the pixels that show a part of the frame; nothing if that is too large for a
    /// bitmap.
    std::optional<Box> image_of(const Box& frame) const;

private:
    struct Shown {
        Place pixel;
        Place source;
    };

    Shown shown_at(Place pixel) const { return {pixel, source_of(pixel)}; }
    Real2 swapped(Real2 value) const { return swap_ ? Real2{value.y, value.x} : value; }
    /// Where the centre of a pixel of the image lies in the original.
    Real2 backwards(Place pixel) const;
    /// Whether a row or a column of the image shows any of the frame.
    bool shows_frame(const Box& line, Place likeliest, const Box& frame) const;
    bool shows_between(const Shown& first, const Shown& last, const Box& frame) const;

    Real2 pivot_;
    Real2 turn_;
    Real2 scale_;
    bool swap_;
};

} // namespace hm
