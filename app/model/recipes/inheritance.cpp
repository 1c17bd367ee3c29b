#include "model/recipes/inheritance.hpp"

namespace hitmask::app {
namespace {

void copySetting(Setting setting, const Recipe& from, Recipe& to) {
    switch (setting) {
    case Setting::Rule:
        to.rule = from.rule;
        to.keys = from.keys;
        to.cornerIsKey = from.cornerIsKey;
        to.tolerance = from.tolerance;
        to.keyTolerances = from.keyTolerances;
        to.floorFrames = from.floorFrames;
        to.baseLayer = from.baseLayer;
        to.maskImage = from.maskImage;
        to.artLayer = from.artLayer;
        break;
    case Setting::Alpha: to.alpha = from.alpha; break;
    case Setting::Despeckle: to.despeckle = from.despeckle; break;
    case Setting::FillHoles: to.fillHoles = from.fillHoles; break;
    case Setting::Fit: to.fit = from.fit; break;
    case Setting::Grow: to.grow = from.grow; break;
    case Setting::Filter: to.filter = from.filter; break;
    case Setting::Feet: to.feet = from.feet; break;
    case Setting::KeepsEdges: to.keepsEdges = from.keepsEdges; break;
    }
}

} // namespace

Recipe inheriting(Recipe own, const Recipe& above) {
    for (const Setting setting : everySetting) {
        if (own.inherited.testFlag(setting)) {
            copySetting(setting, above, own);
        }
    }
    own.inherited = {};
    return own;
}

Recipe withOnly(const Recipe& whole, Settings own) {
    Recipe partial;
    for (const Setting setting : everySetting) {
        if (own.testFlag(setting)) {
            copySetting(setting, whole, partial);
        } else {
            partial.inherited |= setting;
        }
    }
    return partial;
}

void storeOwn(Recipes& recipes, LayerId layer, const Recipe& whole, Settings own) {
    if (own) {
        recipes[layer] = withOnly(whole, own);
    } else {
        recipes.erase(layer);
    }
}

Settings ownSettings(const Recipe& recipe) {
    Settings own;
    for (const Setting setting : everySetting) {
        own.setFlag(setting, !recipe.inherited.testFlag(setting));
    }
    return own;
}

Settings differences(const Recipe& first, const Recipe& second) {
    Settings different;
    if (first != second) {
        for (const Setting setting : everySetting) {
            different.setFlag(setting, withOnly(first, setting) != withOnly(second, setting));
        }
    }
    return different;
}

Recipe forAnySheet(const Recipe& recipe) {
    Recipe general = recipe;
    if (recipe.rule == Rule::Floor || recipe.rule == Rule::Shapes || !recipe.floorFrames.empty() ||
        !recipe.maskImage.isEmpty()) {
        copySetting(Setting::Rule, {}, general);
    }
    return general;
}

} // namespace hitmask::app
