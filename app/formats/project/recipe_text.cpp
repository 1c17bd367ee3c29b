#include "formats/project/recipe_text.hpp"

#include "formats/project/json_members.hpp"
#include "formats/project/tags_text.hpp"
#include "model/base/limits.hpp"

namespace hitmask::app {
namespace {

/// The member that says of a recipe which inherits that the setting is its own.
constexpr auto settingMembers = std::to_array<Keyword<Setting>>({
    {Setting::Rule, "rule"},
    {Setting::Alpha, "alpha"},
    {Setting::Despeckle, "despeckle"},
    {Setting::FillHoles, "fill_holes"},
    {Setting::Fit, "fit"},
    {Setting::Grow, "grow"},
    {Setting::KeepsEdges, "keep_edges"},
    {Setting::Filter, "filter"},
    {Setting::Feet, "feet"},
});

void readKey(const JsonValue& json, Recipe& recipe) {
    const JsonValue colour = json.isObject() ? json["color"] : json;
    const QRgb key = colour.text() == "corner" ? cornerKey : readColour(colour);
    if (key == cornerKey) {
        recipe.cornerIsKey = true;
    } else {
        recipe.keys.push_back(key);
    }
    if (json.isObject()) {
        allowOnly(json, {"color", "tolerance"});
        recipe.keyTolerances[key] = json["tolerance"].integer(0, 255);
    }
}

void readRule(const JsonValue& json, const RecipeReferences& references, Recipe& recipe) {
    recipe.rule = readKeyword(json["rule"], ruleKeywords);
    for (const JsonValue& key : json["keys"].elements()) {
        readKey(key, recipe);
    }
    recipe.tolerance = json["tolerance"].integerOr(0, 0, 255);
    for (const JsonValue& frame : json["floor"].elements()) {
        recipe.floorFrames.insert(references.frame(frame));
    }
    if (json["layer"].isPresent()) {
        recipe.baseLayer = references.layer(json["layer"]);
    }
    recipe.maskImage = json["mask_image"].isPresent() ? references.path(json["mask_image"]) : QString();
    recipe.artLayer = json["source_layer"].textOr({});
}

Json keyJson(const Recipe& recipe, QRgb key) {
    const Json colour = key == cornerKey ? QString("corner") : colourName(key);
    return recipe.keyTolerances.contains(key)
               ? Json{{"color", colour}, {"tolerance", recipe.toleranceOf(key)}}
               : colour;
}

} // namespace

Recipe recipeFrom(const JsonValue& json, const RecipeReferences& references) {
    allowOnly(json,
              {"inherits", "rule", "alpha", "keys", "tolerance", "floor", "layer", "mask_image",
               "source_layer", "despeckle", "fill_holes", "fit", "grow", "keep_edges", "filter", "feet"});
    Recipe recipe;
    if (json["inherits"].booleanOr(false)) {
        for (const Keyword<Setting>& member : settingMembers) {
            recipe.inherited.setFlag(member.value, !json[member.word].isPresent());
        }
    }
    if (!recipe.inherited.testFlag(Setting::Rule)) {
        readRule(json, references, recipe);
    }
    for (const char* member : {"keys", "tolerance", "floor", "layer", "mask_image", "source_layer"}) {
        if (recipe.inherited.testFlag(Setting::Rule) && json[member].isPresent()) {
            json[member].reject(QObject::tr("beside a \"rule\", since it is inherited with that"));
        }
    }
    constexpr int anyArea = std::numeric_limits<int>::max();
    recipe.alpha = json["alpha"].integerOr(0, 0, 255);
    recipe.despeckle = json["despeckle"].integerOr(0, 0, anyArea);
    recipe.fillHoles = json["fill_holes"].integerOr(0, 0, anyArea);
    recipe.fit = json["fit"].isPresent() ? readKeyword(json["fit"], fitKeywords) : Fit::Pixels;
    recipe.grow = json["grow"].integerOr(0, -limits::grow, limits::grow);
    recipe.keepsEdges = json["keep_edges"].booleanOr(false);
    recipe.filter = filterFrom(json["filter"]);
    recipe.feet = json["feet"].integerOr(0, 0, limits::imageSide);
    return recipe;
}

Json jsonOf(const Recipe& recipe, const Project& project,
            const std::function<QString(const QString&)>& pathText) {
    Json json = Json::object();
    putUnless(json, "inherits", static_cast<bool>(recipe.inherited), false);
    // Where other settings are inherited, an own one must be there even at its default.
    const auto put = [&](Setting setting, const Json& value, bool isDefault) {
        if (recipe.inherited ? !recipe.inherited.testFlag(setting) : !isDefault) {
            json[keywordOf(settingMembers, setting).toStdString()] = value;
        }
    };
    put(Setting::Rule, keywordOf(ruleKeywords, recipe.rule), false);
    put(Setting::Alpha, recipe.alpha, recipe.alpha == 0);
    putUnlessEmpty(json, "keys", listOf(recipe.allKeys(), [&](QRgb key) { return keyJson(recipe, key); }));
    putUnless(json, "tolerance", recipe.tolerance, 0);
    putUnlessEmpty(json, "floor", recipe.floorFrames);
    if (recipe.baseLayer) {
        json["layer"] = project.layer(*recipe.baseLayer)->name;
    }
    if (!recipe.maskImage.isEmpty()) {
        json["mask_image"] = pathText(recipe.maskImage);
    }
    putUnless(json, "source_layer", recipe.artLayer, {});
    put(Setting::Despeckle, recipe.despeckle, recipe.despeckle == 0);
    put(Setting::FillHoles, recipe.fillHoles, recipe.fillHoles == 0);
    put(Setting::Fit, keywordOf(fitKeywords, recipe.fit), recipe.fit == Fit::Pixels);
    put(Setting::Grow, recipe.grow, recipe.grow == 0);
    put(Setting::KeepsEdges, recipe.keepsEdges, !recipe.keepsEdges);
    put(Setting::Filter, jsonOf(recipe.filter), recipe.filter.isEmpty());
    put(Setting::Feet, recipe.feet, recipe.feet == 0);
    return json;
}

int versionNeededFor(const Recipe& recipe) {
    return recipe.inherited || !recipe.keyTolerances.empty() || !recipe.filter.isEmpty() || recipe.feet > 0
               ? 2
               : 1;
}

} // namespace hitmask::app
