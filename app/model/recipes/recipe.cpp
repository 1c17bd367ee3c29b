#include "model/recipes/recipe.hpp"

namespace hitmask::app {

std::vector<QRgb> Recipe::allKeys() const {
    std::vector<QRgb> all = keys;
    if (cornerIsKey) {
        all.insert(all.begin(), cornerKey);
    }
    return all;
}

int Recipe::toleranceOf(QRgb key) const {
    const auto own = keyTolerances.find(key);
    return own == keyTolerances.end() ? tolerance : own->second;
}

void Recipe::setTolerance(QRgb key, int value) {
    if (rule != Rule::Floor && allKeys().size() == 1) {
        tolerance = value;
    }
    if (value == tolerance) {
        keyTolerances.erase(key);
    } else {
        keyTolerances[key] = value;
    }
}

void Recipe::setFloorTolerance(int value) {
    for (const QRgb key : allKeys()) {
        keyTolerances[key] = toleranceOf(key);
    }
    tolerance = value;
    std::erase_if(keyTolerances, [value](const auto& entry) { return entry.second == value; });
}

void Recipe::removeKey(QRgb key) {
    cornerIsKey = cornerIsKey && key != cornerKey;
    std::erase(keys, key);
    keyTolerances.erase(key);
}

Recipe asFloorRecipe(Recipe recipe) {
    if (recipe.rule == Rule::Floor) {
        return recipe;
    }
    recipe.rule = Rule::Floor;
    if (recipe.floorFrames.empty()) {
        // A background key means something else here, and would eat into walls.
        recipe.keys.clear();
        recipe.cornerIsKey = false;
        recipe.keyTolerances.clear();
    }
    if (recipe.despeckle == 0 && recipe.fillHoles == 0) {
        // Floors and obstacles always share a few colours, which leaves specks in both.
        recipe.despeckle = recipe.fillHoles = 8;
    }
    return recipe;
}

Recipe visibleArt(const Recipe& recipe) {
    if (recipe.rule != Rule::Key && recipe.rule != Rule::AlphaAndKey) {
        return {};
    }
    return {.rule = Rule::AlphaAndKey,
            .keys = recipe.keys,
            .cornerIsKey = recipe.cornerIsKey,
            .tolerance = recipe.tolerance,
            .keyTolerances = recipe.keyTolerances};
}

} // namespace hitmask::app
