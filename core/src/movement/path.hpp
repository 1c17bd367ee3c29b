// The 4-connected staircase nearest a straight line, x first on ties: Bresenham's line without diagonal
// steps. After i steps along x and j along y, a walker's error is (2i + 1) * size.y - (2j + 1) * size.x,
// whose sign says on which side of the line the centre of the next square lies.
#pragma once

#include "compiler.hpp"
#include "geometry.hpp"

#include <cstdlib>
#include <optional>

namespace hm {

/// Steps along a path, both ends included.
struct Steps {
    int64_t first;
    int64_t last;

    int64_t count() const { return last + 1 - first; }
    /// The step that follows so many; nothing if those are all.
    std::optional<int64_t> after(int64_t taken) const {
        return taken < count() ? std::optional(first + taken) : std::nullopt;
    }
};

/// A position on a path, and what it takes to find the next.
struct Walker {
    Place at;
    Place sign;
    Place size;
    int64_t error; ///< The next step is along x unless this is above 0.

    bool along_x() const { return error <= 0; }
    // Arithmetic, since which way a staircase goes next is hard to predict.
    int64_t x_bits() const { return (error - 1) >> 63; }
    Place next_step() const { return {sign.x & x_bits(), sign.y & ~x_bits()}; }
    void advance() {
        at = at + next_step();
        error += 2 * ((size.y & x_bits()) - (size.x & ~x_bits()));
    }
    /// Takes every step up to the next along the other axis, of which there is one, and says how many that
    /// were.
    int64_t advance_to_turn() {
        assert((along_x() ? size.y : size.x) > 0);
        const int64_t steps = along_x() ? -error / (2 * size.y) + 1 : (error - 1) / (2 * size.x) + 1;
        const Place step = next_step();
        at = at + Place{step.x * steps, step.y * steps};
        error += 2 * steps * (along_x() ? size.y : -size.x);
        return steps;
    }
};

class Path {
public:
    Path(Place from, Place to)
        : from_(from), sign_{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1}, size_{std::abs(to.x - from.x),
                                                                                    std::abs(to.y - from.y)} {
    }

    int64_t length() const { return size_.x + size_.y; }
    Place from() const { return from_; }
    Place travel() const { return {sign_.x * size_.x, sign_.y * size_.y}; }
    Path operator+(Place by) const { return {from_ + by, from_ + travel() + by}; }

    /// After so many steps, the number along x is steps * size.x / length, rounded half up.
    HM_INLINE Walker walker(int64_t steps) const {
        assert(steps >= 0 && steps <= length());
        if (steps == 0) {
            return {from_, sign_, size_, size_.y - size_.x};
        }
        // The product can take 66 bits, so a long path is divided in two goes.
        int64_t across = 0;
        int64_t rest = steps * (length() > short_length ? 0 : size_.x);
        if (length() > short_length) {
            const int64_t upper = (steps >> 16) * size_.x;
            across = upper / length() << 16;
            rest = (upper % length() << 16) + (steps & 0xFFFF) * size_.x;
        }
        const int64_t doubled = 2 * rest + length();
        across += doubled / (2 * length());
        return {from_ + Place{sign_.x * across, sign_.y * (steps - across)}, sign_, size_,
                2 * size_.y - doubled % (2 * length())};
    }
    Place at(int64_t steps) const { return steps == length() ? from_ + travel() : walker(steps).at; }

private:
    static constexpr int64_t short_length = int64_t{1} << 30;

    Place from_;
    Place sign_;
    Place size_;
};

} // namespace hm
