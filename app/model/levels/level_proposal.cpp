#include "model/levels/level_proposal.hpp"

#include "model/attaching/attaching.hpp"
#include "model/attaching/joining_tilesets.hpp"
#include "model/edits/recipe_edits.hpp"
#include "model/levels/level_plan.hpp"
#include "model/raster/pixels.hpp"
#include "model/recipes/inheritance.hpp"

namespace hitmask::app {
namespace {

using Maps = std::vector<const TileMap*>;

const TileMap* decidedTwinOf(const Snapshot& snapshot, const Maps& maps) {
    const auto knowsAll = [&](const TileMap& other) {
        return !other.decidedLayers.empty() && std::ranges::all_of(maps, [&](const TileMap* map) {
            return map->id != other.id &&
                   std::ranges::all_of(map->content->layers, [&](const MapLayer& layer) {
                       return layer.kind == MapLayer::Kind::Image ||
                              other.decidedLayers.contains(layer.path());
                   });
        });
    };
    // The same names may mean other things on other tiles, as Tiled's own "Tile Layer 1" does.
    const auto sharesTiles = [&](const TileMap& other) {
        return std::ranges::find_first_of(other.tilesetSheets, maps.front()->tilesetSheets) !=
               other.tilesetSheets.end();
    };
    const auto found = std::ranges::find_if(
        snapshot.maps, [&](const TileMap& other) { return knowsAll(other) && sharesTiles(other); });
    return found != snapshot.maps.end() ? &*found : nullptr;
}

/// How often the planned layer has each of the sheet's frames.
std::map<int, std::int64_t> tilesOf(const PlannedLayer& planned, const std::vector<LayerSurvey>& surveys,
                                    SheetId sheet) {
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

/// The tile that an open level is paved with, if the sheet has it. The level's commonest opaque tile is one,
/// however many kinds of ground there are.
std::optional<int> floorAmong(const std::map<int, std::int64_t>& tiles, const Sheet& sheet,
                              bool isMainSheet) {
    std::int64_t all = 0;
    std::pair<std::int64_t, int> commonest;
    for (const auto& [frame, count] : tiles) {
        all += count;
        if (count > commonest.first && isOpaque(sheet.art->image.copy(sheet.frameRect(frame)))) {
            commonest = {count, frame};
        }
    }
    return commonest.first > 0 && (isMainSheet || commonest.first * 4 > all) ? std::optional(commonest.second)
                                                                             : std::nullopt;
}

/// The sheet that the planned layer has the most tiles of.
std::optional<SheetId> mainSheetOf(const PlannedLayer& planned, const std::vector<LayerSurvey>& surveys) {
    std::map<SheetId, std::int64_t> counts;
    for (const LayerSurvey& survey : surveys) {
        for (const auto& [tile, count] : survey.tiles) {
            counts[tile.first] += planned.choice.layers.contains(survey.path) ? count : 0;
        }
    }
    const auto most = std::ranges::max_element(counts, {}, &decltype(counts)::value_type::second);
    return most != counts.end() ? std::optional(most->first) : std::nullopt;
}

/// Whether each tile that gets a mask has shapes, so that the designer must have meant them.
bool areAllShaped(const Sheet& sheet, const std::map<int, std::int64_t>& tiles, const TagFilter& filter) {
    return sheet.art->shapes && !filter.only.empty() && std::ranges::all_of(tiles, [&](const auto& tile) {
               return !filter.accepts(sheet.tags(tile.first)) || sheet.art->shapes->contains(tile.first);
           });
}

Recipe plannedRecipe(SheetEdit& edit, const PlannedLayer& planned, LevelPlan::Basis basis,
                     const std::map<int, std::int64_t>& tiles, bool isMainSheet) {
    const Sheet& sheet = edit.sheet();
    Recipe recipe{.keepsEdges = true, .filter = planned.tiles};
    if (areAllShaped(sheet, tiles, planned.tiles) || basis == LevelPlan::Basis::Shapes) {
        recipe.rule = sheet.art->shapes ? Rule::Shapes : Rule::None;
    } else if (basis == LevelPlan::Basis::Floor && !tiles.empty()) {
        const std::optional<int> floor = floorAmong(tiles, sheet, isMainSheet);
        if (floor || isOpaque(sheet.art->image)) {
            recipe = asFloorRecipe(recipe);
            recipe.floorFrames = floor ? std::set{edit.idOf(*floor)} : std::set<FrameId>();
        }
    }
    return recipe;
}

class LevelProposer {
public:
    LevelProposer(const Snapshot& snapshot, const Snapshot& before, Settings kept)
        : m_snapshot(snapshot), m_before(before), m_kept(kept), m_project(snapshot.project) {
        for (const TileMap& map : snapshot.maps) {
            if (before.map(map.id) == nullptr) {
                m_maps.push_back(&map);
            }
        }
        m_surveys = surveyLayers(snapshot, m_maps);
        m_plan = planLevel(m_surveys);
        m_mainSheet = mainSheetOf(m_plan.layers.front(), m_surveys);
    }

    Project propose() && {
        for (const PlannedLayer& planned : m_plan.layers) {
            m_layers.push_back(layerFor(m_project, planned.role, planned.name));
        }
        for (const Sheet& sheet : m_snapshot.sheets) {
            const auto usesIt = [&](const TileMap* map) {
                return std::ranges::count(map->tilesetSheets, sheet.id) > 0;
            };
            if (std::ranges::any_of(m_maps, usesIt)) {
                replaceSheet(m_project, edited(sheet, [this](SheetEdit& edit) { giveRecipes(edit); }));
            }
        }
        giveChoices();
        m_project.keepsTiles = true;
        return std::move(m_project);
    }

private:
    void giveRecipes(SheetEdit& edit) const {
        const SheetId id = edit.sheet().id;
        for (std::size_t index = 0; index < m_layers.size(); ++index) {
            const bool isSolid = index == 0;
            const std::map<int, std::int64_t> tiles = tilesOf(m_plan.layers[index], m_surveys, id);
            if (isSolid ? m_before.sheet(id) != nullptr
                        : tiles.empty() || edit.sheet().recipe(m_layers[index]).rule != Rule::None) {
                continue;
            }
            const bool followsBasis = isSolid && !m_kept.testFlag(Setting::Rule);
            const Recipe recipe =
                plannedRecipe(edit, m_plan.layers[index], followsBasis ? m_plan.basis : LevelPlan::Basis::Art,
                              tiles, id == m_mainSheet);
            const Settings own = (differences(recipe, {}) | Setting::Rule) & ~(isSolid ? m_kept : Settings());
            changeSheetRecipe(edit, m_layers[index],
                              [&](Recipe& whole) { whole = inheriting(withOnly(recipe, own), whole); });
        }
    }

    void giveChoices() {
        const TileMap* twin = decidedTwinOf(m_snapshot, m_maps);
        std::map<LayerId, MapChoice> choices =
            twin != nullptr ? twin->choices : std::map<LayerId, MapChoice>();
        for (std::size_t index = 0; index < m_layers.size(); ++index) {
            choices.emplace(m_layers[index], m_plan.layers[index].choice);
        }
        for (const TileMap* map : m_maps) {
            m_project.maps.change(map->id, [&](MapEntry& entry) {
                for (const auto& [layer, choice] : choices) {
                    entry.choices[layer] = availableIn(*map->content, choice);
                }
                if (entry.choices[m_layers.front()].isEmpty() && twin == nullptr) {
                    // The maps of a world need not name their layers alike.
                    entry.choices[m_layers.front()] =
                        planLevel(surveyLayers(m_snapshot, {map})).layers.front().choice;
                }
                entry.sides = twin != nullptr ? twin->sides : entry.sides;
                markDecided(entry, *map->content);
            });
        }
    }

    const Snapshot& m_snapshot;
    const Snapshot& m_before;
    Settings m_kept;
    Project m_project;
    Maps m_maps;
    std::vector<LayerSurvey> m_surveys;
    LevelPlan m_plan;
    std::optional<SheetId> m_mainSheet;
    /// One for each of the plan's.
    std::vector<LayerId> m_layers;
};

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
    const auto* special = std::ranges::find(specialLayers, name, &SpecialLayer::name);
    if (special != specialLayers.end() &&
        std::ranges::count(project.layers, special->colour, &Layer::colour) == 0) {
        project.layer(added)->colour = special->colour;
    }
    return added;
}

Snapshot withProposedLevels(Project joined, ArtSupply& supply, const Snapshot& before, Settings kept) {
    if (joined.maps.size() == before.maps.size()) {
        return attach(std::move(joined), supply, before);
    }
    std::vector<SheetId> newSheets;
    for (const SheetEntry& sheet : joined.sheets) {
        if (before.sheet(sheet.id) == nullptr) {
            newSheets.push_back(sheet.id);
        }
    }
    shareTilesets(joined, supply, newSheets);
    const Snapshot snapshot = attach(std::move(joined), supply, before);
    return attach(LevelProposer(snapshot, before, kept).propose(), supply, snapshot);
}

} // namespace hitmask::app
