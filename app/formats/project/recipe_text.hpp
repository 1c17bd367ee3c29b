#pragma once

#include "formats/json/json_input.hpp"
#include "formats/json/json_output.hpp"
#include "model/project/project.hpp"

namespace hitmask::app {

/// A recipe in a project file.

/// How to read what a recipe refers to. These throw `Refusal`.
struct RecipeReferences {
    std::function<LayerId(const JsonValue&)> layer;
    std::function<FrameId(const JsonValue&)> frame;
    std::function<QString(const JsonValue&)> path;
};

/// Throws `Refusal`.
Recipe recipeFrom(const JsonValue& json, const RecipeReferences& references);
Json jsonOf(const Recipe& recipe, const Project& project,
            const std::function<QString(const QString&)>& pathText);
/// The least version of the format that can hold it.
int versionNeededFor(const Recipe& recipe);

} // namespace hitmask::app
