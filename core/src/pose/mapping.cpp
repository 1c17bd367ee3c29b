#include "pose/mapping.hpp"

#include "failure.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace hm {
namespace {

/// Cosine and sine from + - * / alone, which round alike everywhere, as the maths library's do not.
Real2 direction_of(double degrees) {
    const double reduced = std::fmod(degrees, 360);
    const double quarters = std::floor(reduced / 90 + 0.5);
    const double angle = (reduced - quarters * 90) * (std::numbers::pi / 180);
    double cosine = 1;
    double sine = 1;
    for (int term = 18; term > 0 && angle != 0; term -= 2) {
        cosine = 1 - cosine * angle * angle / (term * (term - 1));
        sine = 1 - sine * angle * angle / (term * (term + 1));
    }
    return quarter_turned({cosine, sine * angle}, static_cast<int64_t>(quarters));
}

/// As hm_to_pixel, for a value that is a number, and with no call to the maths library.
int64_t pixel_at(double coordinate) {
    const double clamped = std::clamp<double>(coordinate, INT32_MIN, INT32_MAX);
    const auto whole = static_cast<int64_t>(clamped);
    return whole - (clamped < static_cast<double>(whole) ? 1 : 0);
}

} // namespace

bool is_valid(const hm_transform& transform) {
    const auto values = {transform.pivot.x, transform.pivot.y, transform.scale_x, transform.scale_y,
                         transform.degrees};
    return unchecked(transform.flip) <= HM_FLIP_ANTIDIAGONAL && transform.scale_x > 0 &&
           transform.scale_y > 0 &&
           std::all_of(values.begin(), values.end(), [](float value) { return std::isfinite(value); });
}

Mapping::Mapping(const hm_transform& transform)
    : pivot_{transform.pivot.x, transform.pivot.y},
      turn_(direction_of(transform.degrees)), scale_{transform.scale_x, transform.scale_y},
      swap_((transform.flip & HM_FLIP_DIAGONAL) != 0) {
    assert(is_valid(transform));
    scale_.x *= transform.flip & HM_FLIP_X ? -1 : 1;
    scale_.y *= transform.flip & HM_FLIP_Y ? -1 : 1;
}

Real2 Mapping::forwards(double x, double y) const {
    const Real2 from = swapped({x - pivot_.x, y - pivot_.y});
    const Real2 scaled{from.x * scale_.x, from.y * scale_.y};
    return {pivot_.x + (scaled.x * turn_.x - scaled.y * turn_.y),
            pivot_.y + (scaled.x * turn_.y + scaled.y * turn_.x)};
}

Real2 Mapping::backwards(Place pixel) const {
    const double x = static_cast<double>(pixel.x) + 0.5 - pivot_.x;
    const double y = static_cast<double>(pixel.y) + 0.5 - pivot_.y;
    const Real2 from =
        swapped({(x * turn_.x + y * turn_.y) / scale_.x, (y * turn_.x - x * turn_.y) / scale_.y});
    return {pivot_.x + from.x, pivot_.y + from.y};
}

Place Mapping::source_of(Place pixel) const {
    const Real2 source = backwards(pixel);
    return {pixel_at(source.x), pixel_at(source.y)};
}

// Rounding never reverses an order, so along a line each coordinate of the source only rises or only falls.
// What the ends span therefore holds every source between them, and halving finds the few that can be in the
// frame.
bool Mapping::shows_between(const Shown& first, const Shown& last, const Box& frame) const {
    if (frame.contains(Box::at(first.source, 1, 1)) || frame.contains(Box::at(last.source, 1, 1))) {
        return true;
    }
    const Place apart = last.pixel - first.pixel;
    if (apart.x + apart.y <= 1 || (Box::spanning(first.source, last.source) & frame).empty()) {
        return false;
    }
    const Shown middle = shown_at(first.pixel + Place{apart.x / 2, apart.y / 2});
    return shows_between(first, middle, frame) || shows_between(middle, last, frame);
}

// The line is first cut at the likeliest pixel. That seldom leaves anything to halve.
bool Mapping::shows_frame(const Box& line, Place likeliest, const Box& frame) const {
    const Place last{line.right - 1, line.bottom - 1};
    const auto on_line = [&](Place pixel) {
        return shown_at({std::clamp(pixel.x, line.left, last.x), std::clamp(pixel.y, line.top, last.y)});
    };
    return shows_between(shown_at(line.corner()), on_line(likeliest - Place{1, 1}), frame) ||
           shows_between(on_line(likeliest), shown_at(last), frame);
}

std::optional<Box> Mapping::image_of(const Box& frame) const {
    std::array<Place, 4> corners;
    Box reach;
    for (size_t index = 0; index < corners.size(); ++index) {
        const Real2 corner = forwards(static_cast<double>(index % 2 ? frame.right : frame.left),
                                      static_cast<double>(index / 2 ? frame.bottom : frame.top));
        corners[index] = {pixel_at(corner.x + 0.5), pixel_at(corner.y + 0.5)};
        reach = reach | Box::at({pixel_at(corner.x), pixel_at(corner.y)}, 1, 1);
    }
    if (!all_positions.contains(reach.grown(1)) ||
        std::max(reach.width(), reach.height()) > HM_MAX_SIDE + 1) {
        return std::nullopt;
    }
    const auto [top, bottom] =
        std::minmax_element(corners.begin(), corners.end(), [](Place a, Place b) { return a.y < b.y; });
    const auto [left, right] =
        std::minmax_element(corners.begin(), corners.end(), [](Place a, Place b) { return a.x < b.x; });
    while (!reach.empty() &&
           !shows_frame({reach.left, reach.bottom - 1, reach.right, reach.bottom}, *bottom, frame)) {
        --reach.bottom;
    }
    while (!reach.empty() && !shows_frame({reach.left, reach.top, reach.right, reach.top + 1}, *top, frame)) {
        ++reach.top;
    }
    while (!reach.empty() &&
           !shows_frame({reach.right - 1, reach.top, reach.right, reach.bottom}, *right, frame)) {
        --reach.right;
    }
    while (!reach.empty() &&
           !shows_frame({reach.left, reach.top, reach.left + 1, reach.bottom}, *left, frame)) {
        ++reach.left;
    }
    if (reach.empty()) {
        return Box{};
    }
    return std::max(reach.width(), reach.height()) <= HM_MAX_SIDE ? std::optional(reach) : std::nullopt;
}

} // namespace hm
