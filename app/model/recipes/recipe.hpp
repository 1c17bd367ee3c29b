#pragma once

#include "model/base/ids.hpp"
#include "model/base/keywords.hpp"
#include "model/base/tags.hpp"

#include <QRgb>

#include <functional>
#include <map>
#include <set>
#include <vector>

namespace hitmask::app {

/// Which pixels start out solid.
enum class Rule { Alpha, Key, AlphaAndKey, Floor, Shapes, Layer, Full, None };

/// A simpler shape that stands in for the cleaned-up pixels.
enum class Fit { Pixels, Box, Ellipse, Hull, AnimationUnion };

/// The parts of a recipe that are inherited one by one. `Rule` includes the keys, the floor and what is read.
enum class Setting {
    Rule = 1,
    Alpha = 2,
    Despeckle = 4,
    FillHoles = 8,
    Fit = 16,
    Grow = 32,
    KeepsEdges = 64,
    Filter = 128,
    Feet = 256
};
using Settings = QFlags<Setting>;
inline constexpr std::array everySetting = {Setting::Rule,       Setting::Alpha,  Setting::Despeckle,
                                            Setting::FillHoles,  Setting::Fit,    Setting::Grow,
                                            Setting::KeepsEdges, Setting::Filter, Setting::Feet};

/// Stands for the colour of the image's corner where keys are listed. Real keys are opaque.
constexpr QRgb cornerKey = 0;

/// How a mask is generated: a rule, then clean-up, then feet, then a fit, then growing.
struct Recipe {
    Rule rule = Rule::Alpha;
    /// Solid needs an alpha above this.
    int alpha = 0;
    /// Opaque colours that are empty, for the key rules and the floor rule.
    std::vector<QRgb> keys = {};
    /// The image's top-left pixel is a key too.
    bool cornerIsKey = false;
    /// For the floor's colours, and for keys that have none of their own.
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

    std::map<QRgb, int> keyTolerances = {};
    /// Frames that it turns down have no mask. Under `Rule::Shapes` it judges each shape.
    TagFilter filter = {};
    /// If not 0, only so many of each object's lowest rows stay.
    int feet = 0;
    /// The settings that come from the sheet's or the layer's recipe. Their members here are at their
    /// defaults. A recipe without any is called whole.
    Settings inherited = {};

    bool usesAlpha() const { return rule == Rule::Alpha || rule == Rule::AlphaAndKey || rule == Rule::Floor; }
    bool usesKeys() const { return rule == Rule::Key || rule == Rule::AlphaAndKey || rule == Rule::Floor; }
    bool readsPixels() const { return usesAlpha() || usesKeys(); }
    /// `keys`, after `cornerKey` if the corner is one.
    std::vector<QRgb> allKeys() const;
    int toleranceOf(QRgb key) const;
    /// These three leave every other tolerance as it is.
    void setTolerance(QRgb key, int value);
    void setFloorTolerance(int value);
    void removeKey(QRgb key);

    bool operator==(const Recipe&) const = default;
};

using Recipes = std::map<LayerId, Recipe>;
using RecipeChange = std::function<void(Recipe&)>;

/// What holds where nobody has set a recipe: it generates nothing.
inline Recipe noRecipe() {
    return {.rule = Rule::None};
}

/// The recipe under the floor rule, with the clean-up that this rule usually needs.
Recipe asFloorRecipe(Recipe recipe);

/// One that takes whatever is neither transparent nor this recipe's background key.
Recipe visibleArt(const Recipe& recipe);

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
