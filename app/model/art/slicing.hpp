#pragma once

#include "model/art/art.hpp"
#include "model/recipes/recipe.hpp"

namespace hitmask::app {

/// How a plain picture is cut into frames.
struct Slicing {
    enum class Kind {
        /// The source's own frames; a plain picture is one frame.
        Source,
        Grid,
        /// One frame for each separate sprite, in reading order. Sprites whose boxes overlap share a frame.
        Islands,
    };

    Kind kind = Kind::Source;
    /// Counts only for `Kind::Grid`.
    Grid grid = {};
    /// For `Kind::Islands`: the rule that tells sprites from their ground. Unset, it is found from the
    /// pixels.
    std::optional<Recipe> spriteRule = {};

    bool operator==(const Slicing&) const = default;
};

/// The art cut into frames. `file` is where the art came from, for errors and warnings.
Result<SharedArt> sliced(const SharedArt& art, const Slicing& slicing, const QString& file);

} // namespace hitmask::app
