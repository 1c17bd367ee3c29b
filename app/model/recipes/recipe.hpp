#pragma once

#include "model/base/ids.hpp"
#include "model/base/keywords.hpp"

#include <QRgb>

#include <set>
#include <vector>

namespace hitmask::app {

/// Which pixels start out solid.
enum class Rule { Alpha, Key, AlphaAndKey, Floor, Shapes, Layer, Full, None };

/// A simpler shape that stands in for the cleaned-up pixels.
enum class Fit { Pixels, Box, Ellipse, Hull, AnimationUnion };

/// How a mask is generated: a rule, then clean-up, then a fit, then growing.
struct Recipe {
    Rule rule = Rule::Alpha;
    /// Solid needs an alpha above this.
    int alpha = 0;
    /// Opaque colours that are empty, for the key rules and the floor rule.
    std::vector<QRgb> keys = {};
    /// The image's top-left pixel is a key too.
    bool cornerIsKey = false;
    int tolerance = 0;
    /// The walkable tiles, whose colours the floor rule makes empty.
    std::set<FrameId> floorFrames = {};
    /// What `Rule::Layer` starts from.
    std::optional<LayerId> baseLayer = {};

    /// The rule reads this file, if set, instead of the art.
    QString maskImage = {};
    /// The rule reads this layer of the art's file, if set, instead of the visible art.
    QString artLayer = {};

    int despeckle = 0;
    int fillHoles = 0;
    Fit fit = Fit::Pixels;
    /// Negative to shrink.
    int grow = 0;
    /// Shrinking leaves the frame's edges alone, so that tiles still meet.
    bool keepsEdges = false;

    bool usesAlpha() const { return rule == Rule::Alpha || rule == Rule::AlphaAndKey || rule == Rule::Floor; }
    bool usesKeys() const { return rule == Rule::Key || rule == Rule::AlphaAndKey || rule == Rule::Floor; }
    bool readsPixels() const { return usesAlpha() || usesKeys(); }

    bool operator==(const Recipe&) const = default;
};

/// The recipe under the floor rule, with the clean-up that this rule usually needs.
Recipe asFloorRecipe(Recipe recipe);

inline constexpr auto ruleKeywords = std::to_array<Keyword<Rule>>({
    {Rule::Alpha, "alpha"},
    {Rule::Key, "key"},
    {Rule::AlphaAndKey, "alpha+key"},
    {Rule::Floor, "floor"},
    {Rule::Shapes, "shapes"},
    {Rule::Layer, "layer"},
    {Rule::Full, "full"},
    {Rule::None, "none"},
});

inline constexpr auto fitKeywords = std::to_array<Keyword<Fit>>({
    {Fit::Pixels, "pixels"},
    {Fit::Box, "box"},
    {Fit::Ellipse, "ellipse"},
    {Fit::Hull, "hull"},
    {Fit::AnimationUnion, "animation"},
});

} // namespace hitmask::app
