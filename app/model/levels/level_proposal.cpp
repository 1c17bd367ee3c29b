#include "model/levels/level_proposal.hpp"

#include "model/levels/level_plan.hpp"
#include "model/raster/pixels.hpp"
#include "model/recipes/inheritance.hpp"
#include "model/snapshot/recipe_edits.hpp"

namespace hitmask::app {
namespace {

using Maps = std::vector<const TileMap*>;

const TileMap* decidedTwinOf(const Snapshot& snapshot, const Maps& maps) {
    const auto knowsAll = [&](const TileMap& other) {
        return !other.decidedLayers.empty() && std::ranges::all_of(maps, [&](const TileMap* map) {
            return map->id != other.id && std::ranges::all_of(map->content->layers, [&](const MapLayer& layer) {
                return layer.kind == MapLayer::Kind::Image || other.decidedLayers.contains(layer.path());
            });
        });
    };
    // The same names may mean other things on other tiles, as Tiled's own "Tile Layer 1" does.
    const auto sharesTiles = [&](const TileMap& other) {
        return std::ranges::find_first_of(other.tilesetSheets, maps.front()->tilesetSheets) != other.tilesetSheets.end();
    };
    const auto found = std::ranges::find_if(snapshot.maps,
                                            [&](const TileMap& other) { return knowsAll(other) && sharesTiles(other); });
    return found != snapshot.maps.end() ? &*found : nullptr;
}

/// How often the planned layer has each of the sheet's frames.
std::map<int, std::int64_t> tilesOf(const PlannedLayer& planned, const std::vector<LayerSurvey>& surveys, SheetId sheet) {
    std::map<int, std::int64_t> counts;
    for (const LayerSurvey& survey : surveys) {
        for (const auto& [tile, count] : survey.tiles) {
            if (tile.first == sheet && planned.choice.layers.contains(survey.path)) {
                counts[tile.second] += count;
            }
        }
    }
    return counts;
}

/// The tile that most of an open level is paved with, if there is one.
std::optional<int> floorAmong(const std::map<int, std::int64_t>& tiles, const Sheet& sheet) {
    std::int64_t all = 0;
    for (const auto& tile : tiles) {
        all += tile.second;
    }
    const auto commonest = std::ranges::max_element(tiles, {}, &std::pair<const int, std::int64_t>::second);
    return commonest != tiles.end() && commonest->second * 4 > all &&
                   isOpaque(sheet.art->image.copy(sheet.frameRect(commonest->first)))
               ? std::optional(commonest->first)
               : std::nullopt;
}

/// Whether each tile that gets a mask has shapes, so that the designer must have meant them.
bool areAllShaped(const Sheet& sheet, const std::map<int, std::int64_t>& tiles, const TagFilter& filter) {
    return sheet.art->shapes && !filter.only.empty() && std::ranges::all_of(tiles, [&](const auto& tile) {
               return !filter.accepts(sheet.tags(tile.first)) || sheet.art->shapes->contains(tile.first);
           });
}

void planRecipe(SheetEdit& edit, LayerId layer, const PlannedLayer& planned, LevelPlan::Basis basis,
                const std::map<int, std::int64_t>& tiles) {
    const Sheet& sheet = edit.sheet();
    Recipe recipe{.keepsEdges = true, .filter = planned.tiles};
    if (planned.role != Role::solid && tiles.empty()) {
        return;
    }
    if (areAllShaped(sheet, tiles, planned.tiles) || basis == LevelPlan::Basis::Shapes) {
        recipe.rule = sheet.art->shapes ? Rule::Shapes : Rule::None;
    } else if (basis == LevelPlan::Basis::Floor && !tiles.empty()) {
        const std::optional<int> floor = floorAmong(tiles, sheet);
        if (floor || isOpaque(sheet.art->image)) {
            recipe = asFloorRecipe(recipe);
            recipe.floorFrames = floor ? std::set{edit.idOf(*floor)} : std::set<FrameId>();
        }
    }
    changeSheetRecipe(edit, layer, [&](Recipe& whole) {
        whole = inheriting(withOnly(recipe, differences(recipe, {}) | Setting::Rule), whole);
    });
}

} // namespace

LayerId layerFor(Project& project, Role role, const QString& name) {
    // A game has one kind of ladder, and many kinds of sensor.
    const auto found = std::ranges::find_if(project.layers, [&](const Layer& layer) {
        return layer.role == role && (role != Role::sensor || layer.name == name);
    });
    if (found != project.layers.end()) {
        return found->id;
    }
    const LayerId added = addLayer(project, name);
    project.layer(added)->role = role;
    return added;
}

Project withProposedLevels(const Snapshot& snapshot, const std::vector<MapId>& mapIds,
                           const std::vector<SheetId>& newSheets) {
    Project project = snapshot.project;
    Maps maps;
    std::set<SheetId> sheets;
    for (const MapId id : mapIds) {
        for (const std::optional<SheetId>& sheet : maps.emplace_back(snapshot.map(id))->tilesetSheets) {
            if (sheet) {
                sheets.insert(*sheet);
            }
        }
    }
    const std::vector<LayerSurvey> surveys = surveyLayers(snapshot, maps);
    const LevelPlan plan = planLevel(surveys);
    const TileMap* twin = decidedTwinOf(snapshot, maps);
    std::map<LayerId, MapChoice> choices = twin != nullptr ? twin->choices : std::map<LayerId, MapChoice>();
    std::vector<LayerId> layers;
    for (const PlannedLayer& planned : plan.layers) {
        layers.push_back(layerFor(project, planned.role, planned.name));
        choices.emplace(layers.back(), planned.choice);
    }
    for (const SheetId id : sheets) {
        const bool isNew = std::ranges::count(newSheets, id) > 0;
        replaceSheet(project, edited(*snapshot.sheet(id), [&](SheetEdit& edit) {
                         for (std::size_t index = 0; index < layers.size(); ++index) {
                             const bool isSolid = index == 0;
                             if (isNew || (!isSolid && edit.sheet().recipe(layers[index]) == noRecipe())) {
                                 planRecipe(edit, layers[index], plan.layers[index],
                                            isSolid ? plan.basis : LevelPlan::Basis::Art,
                                            tilesOf(plan.layers[index], surveys, id));
                             }
                         }
                     }));
    }
    for (const TileMap* map : maps) {
        project.maps.change(map->id, [&](MapEntry& entry) {
            for (const auto& [layer, choice] : choices) {
                entry.choices[layer] = availableIn(*map->content, choice);
            }
            entry.sides = twin != nullptr ? twin->sides : entry.sides;
            markDecided(entry, *map->content);
        });
    }
    project.keepsTiles = true;
    return project;
}

} // namespace hitmask::app
