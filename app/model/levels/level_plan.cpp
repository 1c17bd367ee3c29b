#include "model/levels/level_plan.hpp"

namespace hitmask::app {
namespace {

using Surveys = std::vector<const LayerSurvey*>;

/// The ground of a platformer leaves more of its level open than this, and a backdrop less.
constexpr double groundShare = 0.6;
constexpr double backdropShare = 0.9;
/// Layers that cover less than this between them hold details, and no walls.
constexpr double detailShare = 0.03;

std::vector<TagTest> testsFor(const LayerSurvey& layer, const std::function<bool(Meaning)>& counts) {
    std::vector<TagTest> tests;
    for (const auto& [meaning, own] : layer.tagged) {
        addTests(tests, counts(meaning) ? own : std::vector<TagTest>());
    }
    return tests;
}

TagFilter filterFor(const LayerSurvey& layer, Meaning meaning) {
    const auto listIn = [meaning](const auto& lists) {
        return lists.contains(meaning) ? lists.at(meaning) : std::vector<TagTest>();
    };
    return {listIn(layer.tagged), listIn(layer.exceptions)};
}

std::set<int> valuesFor(const LayerSurvey& layer, const std::function<bool(Meaning)>& counts) {
    std::set<int> values;
    for (const auto& [meaning, own] : layer.values) {
        if (counts(meaning)) {
            values.insert(own.begin(), own.end());
        }
    }
    return values;
}

bool isCollision(Meaning meaning) {
    return meaning == Meaning::Collision;
}

bool soundsSolid(Meaning meaning) {
    return meaning == Meaning::Collision || meaning == Meaning::Terrain;
}

class LevelPlanner {
public:
    explicit LevelPlanner(const std::vector<LayerSurvey>& surveys) : m_all(surveys) {}

    LevelPlan plan() && {
        m_plan.layers = {{"solid"}};
        for (const auto step :
             {&LevelPlanner::byCollisionLayers, &LevelPlanner::byTags, &LevelPlanner::byShapes,
              &LevelPlanner::byNames, &LevelPlanner::byWhatIsLeft}) {
            if (solid().choice.isEmpty()) {
                (this->*step)();
            }
        }
        for (const SpecialLayer& special : specialLayers) {
            planSpecial(special);
        }
        return std::move(m_plan);
    }

private:
    PlannedLayer& solid() { return m_plan.layers.front(); }
    bool isSolid(const LayerSurvey& layer) const { return std::ranges::count(m_solid, &layer) > 0; }

    Surveys where(const std::function<bool(const LayerSurvey&)>& isWanted) const {
        Surveys found;
        for (const LayerSurvey& layer : m_all) {
            if (isWanted(layer)) {
                found.push_back(&layer);
            }
        }
        return found;
    }

    /// It may hold things that collide, unless something better says what does.
    static bool isCandidate(const LayerSurvey& layer) {
        return !isScenery(layer.meaning) && !isSpecial(layer.meaning) &&
               (layer.isVisible || layer.kind != MapLayer::Kind::Tiles);
    }

    static bool hasVisibleTiles(const LayerSurvey& layer) {
        return isCandidate(layer) && layer.kind == MapLayer::Kind::Tiles;
    }

    /// All of it, apart from its ladders and the like.
    void makeSolid(const LayerSurvey& layer, const std::vector<TagTest>& only = {}) {
        // On a layer for collision, what looks like scenery is a marker.
        const std::vector<TagTest> special = testsFor(layer, [&](Meaning meaning) {
            return isSpecial(meaning) || (isScenery(meaning) && only.empty() && !isCollision(layer.meaning));
        });
        if (layer.kind == MapLayer::Kind::IntGrid) {
            const bool hasWalls = !valuesFor(layer, soundsSolid).empty();
            const std::set<int> values = valuesFor(layer, [&](Meaning meaning) {
                // Beside walls, a floor is what one walks on, unless the layer is all for collision.
                return !isSpecial(meaning) && !isScenery(meaning) &&
                       (meaning != Meaning::Ground || !hasWalls || !layer.coversMost(groundShare));
            });
            if (!values.empty() || layer.values.empty()) {
                solid().choice.intGrids[layer.path] = values;
            }
        } else if (layer.kind == MapLayer::Kind::Tiles) {
            solid().choice.take(layer.path);
            addTests(solid().tiles.only, only);
            addTests(solid().tiles.except, special);
        } else {
            solid().choice.take(layer.path, {only, special});
        }
        m_solid.push_back(&layer);
    }

    void byCollisionLayers() {
        const Surveys named = where([](const LayerSurvey& layer) { return isCollision(layer.meaning); });
        if (std::ranges::none_of(named, &LayerSurvey::things)) {
            return;
        }
        for (const LayerSurvey* layer : named) {
            makeSolid(*layer);
        }
        addTagged(isCollision, MapLayer::Kind::Objects);
        const auto lacksShapes = [](const LayerSurvey* layer) {
            return !layer->tiles.empty() && layer->shaped < layer->things;
        };
        if (std::ranges::any_of(named, &LayerSurvey::shaped) && std::ranges::none_of(named, lacksShapes)) {
            m_plan.basis = LevelPlan::Basis::Shapes;
        }
    }

    /// The visible tile layers, scenery included, that have a tile whose tags count.
    Surveys withTilesSaying(bool (*counts)(Meaning)) const {
        return where([counts](const LayerSurvey& layer) {
            return layer.kind == MapLayer::Kind::Tiles && layer.isVisible && !isSpecial(layer.meaning) &&
                   !testsFor(layer, counts).empty();
        });
    }

    /// The tiles' own tags say which of them collide, on whichever layer they lie.
    void byTags() {
        const Surveys outright = withTilesSaying(isCollision);
        // A class that only sounds solid says nothing against the other tiles of a layer that does too.
        const Surveys tagged = soundingSolid().empty() ? withTilesSaying(soundsSolid) : outright;
        if (outright.empty() &&
            std::ranges::none_of(tagged, [](const LayerSurvey* layer) { return isCandidate(*layer); })) {
            return;
        }
        // A foreground may use the very tiles that are solid elsewhere, so it counts only if nothing else has
        // them.
        const auto isOutOfReach = [](const LayerSurvey* layer) { return layer->meaning == Meaning::Scenery; };
        Surveys taken = outright;
        if (!std::ranges::all_of(tagged, isOutOfReach)) {
            std::erase_if(taken, isOutOfReach);
        }
        for (const LayerSurvey& layer : m_all) {
            if (hasVisibleTiles(layer) || std::ranges::count(taken, &layer) > 0) {
                makeSolid(layer, testsFor(layer, soundsSolid));
            }
        }
        solid().tiles.except = specialTests();
        addTagged(soundsSolid, MapLayer::Kind::Objects);
    }

    std::vector<TagTest> specialTests() const {
        std::vector<TagTest> tests;
        for (const LayerSurvey* layer : m_solid) {
            addTests(tests, testsFor(*layer, isSpecial));
        }
        return tests;
    }

    /// Walls among the doors, spawn points and props of the layers that are not solid as a whole.
    void addTagged(bool (*counts)(Meaning), MapLayer::Kind kind) {
        for (const LayerSurvey& layer : m_all) {
            if (const std::vector<TagTest> tests = testsFor(layer, counts);
                layer.kind == kind && isCandidate(layer) && !isSolid(layer) && !tests.empty()) {
                solid().choice.take(layer.path, {tests, testsFor(layer, isSpecial)});
                m_solid.push_back(&layer);
            }
        }
    }

    Surveys soundingSolid() const {
        const auto has = [](Meaning meaning) {
            return [meaning](const LayerSurvey& layer) {
                return isCandidate(layer) && layer.meaning == meaning && layer.things > 0 &&
                       !layer.coversMost(backdropShare);
            };
        };
        Surveys found = where(has(Meaning::Terrain));
        const bool hasWalls = !found.empty();
        for (const LayerSurvey* layer : where(has(Meaning::Ground))) {
            const bool isFloor = hasWalls && layer->path.contains("floor", Qt::CaseInsensitive);
            if (!isFloor && !layer->coversMost(groundShare)) {
                found.push_back(layer);
            }
        }
        const bool isPaved = std::ranges::any_of(m_all, [](const LayerSurvey& layer) {
            return layer.meaning == Meaning::Ground && layer.coversMost(groundShare);
        });
        // Walls on a paved level are seen from above, where trees stand in the way too.
        if (hasWalls && isPaved) {
            std::ranges::copy(where(has(Meaning::Standing)), std::back_inserter(found));
        }
        return found.empty() ? where(has(Meaning::Platform)) : found;
    }

    void byShapes() {
        // Where only the slopes of the terrain have shapes, the rest of it is meant to be solid as drawn.
        const Surveys shaped = where([](const LayerSurvey& layer) {
            return layer.shaped > 0 && layer.isVisible && !isSpecial(layer.meaning) &&
                   !isScenery(layer.meaning);
        });
        const Surveys terrain = soundingSolid();
        if (shaped.empty() || std::ranges::any_of(terrain, [](const LayerSurvey* layer) {
                return layer->shaped * 2 < layer->things && !layer->tiles.empty();
            })) {
            return;
        }
        for (const LayerSurvey& layer : m_all) {
            const bool isOfTiles = layer.shaped == layer.things && std::ranges::count(shaped, &layer) > 0;
            if (hasVisibleTiles(layer) || isOfTiles || std::ranges::count(terrain, &layer) > 0) {
                makeSolid(layer);
            }
        }
        addTagged(soundsSolid, MapLayer::Kind::Objects);
        m_plan.basis = LevelPlan::Basis::Shapes;
    }

    void byNames() {
        for (const LayerSurvey* layer : soundingSolid()) {
            makeSolid(*layer);
        }
        for (const LayerSurvey& layer : m_all) {
            // An IntGrid layer is drawn for the game's logic, whatever it is called.
            if (layer.kind == MapLayer::Kind::IntGrid && isCandidate(layer) && layer.things > 0 &&
                !isSolid(layer) && (m_solid.empty() || !valuesFor(layer, soundsSolid).empty()) &&
                layer.meaning != Meaning::Ground) {
                makeSolid(layer);
            }
        }
        if (!m_solid.empty()) {
            addTagged(soundsSolid, MapLayer::Kind::Tiles);
        }
        addTagged(soundsSolid, MapLayer::Kind::Objects);
    }

    Surveys visibleTilesNamed(bool (*fits)(const QString&)) const {
        return where([fits](const LayerSurvey& layer) {
            return layer.kind == MapLayer::Kind::Tiles && layer.isVisible && layer.things > 0 &&
                   fits(layer.path);
        });
    }

    /// The walls are then drawn in the layer that lies everywhere, unless that says that it is ground.
    static bool areDetailsOnTheLevel(const Surveys& some, const Surveys& all) {
        double share = 0;
        for (const LayerSurvey* layer : some) {
            share += layer->covered / layer->room;
        }
        return share < detailShare && std::ranges::any_of(all, [](const LayerSurvey* layer) {
                   return layer->coversMost(backdropShare) && layer->meaning != Meaning::Ground;
               });
    }

    void byWhatIsLeft() {
        Surveys left = where([](const LayerSurvey& layer) {
            return hasVisibleTiles(layer) && layer.things > 0 && !layer.coversMost(backdropShare);
        });
        const Surveys all = where(hasVisibleTiles);
        if (all.empty()) {
            // With only a background and a foreground, the level is in the second.
            left = visibleTilesNamed(isForeground);
        } else if (left.empty()) {
            left = visibleTilesNamed(isFringe);
        }
        if (!all.empty() && (left.empty() || areDetailsOnTheLevel(left, all))) {
            left = all;
            m_plan.basis = LevelPlan::Basis::Floor;
        }
        for (const LayerSurvey* layer : left) {
            makeSolid(*layer);
        }
    }

    void planSpecial(const SpecialLayer& special) {
        const auto isIt = [&](Meaning meaning) { return meaning == special.meaning; };
        PlannedLayer planned{special.name, special.role};
        bool takesWholeTiles = false;
        for (const LayerSurvey& layer : m_all) {
            const bool isWhole =
                layer.things > 0 && !isSolid(layer) &&
                (isIt(layer.meaning) || (isIt(Meaning::OneWay) && layer.meaning == Meaning::Platform));
            const TagFilter tagged = filterFor(layer, special.meaning);
            const std::set<int> values = valuesFor(layer, isIt);
            if (layer.kind == MapLayer::Kind::IntGrid) {
                if (isWhole || (!isScenery(layer.meaning) && !values.empty())) {
                    planned.choice.intGrids[layer.path] = isWhole ? std::set<int>() : values;
                }
            } else if (isWhole) {
                planned.choice.take(layer.path);
                takesWholeTiles = takesWholeTiles || !layer.tiles.empty();
            } else if (!tagged.only.empty() && (isSolid(layer) || isCandidate(layer))) {
                planned.choice.take(layer.path, tagged);
                if (!layer.tiles.empty()) {
                    addTests(planned.tiles.only, tagged.only);
                    addTests(planned.tiles.except, tagged.except);
                }
            }
        }
        if (planned.choice.isEmpty()) {
            return;
        }
        if (takesWholeTiles) {
            planned.tiles = {};
        } else if (!planned.tiles.isEmpty()) {
            // With the tags in the recipe, a tile that is given this role later counts wherever it lies.
            for (const LayerSurvey& layer : m_all) {
                if (layer.kind == MapLayer::Kind::Tiles && (hasVisibleTiles(layer) || isSolid(layer))) {
                    planned.choice.take(layer.path);
                }
            }
        }
        m_plan.layers.push_back(std::move(planned));
    }

    const std::vector<LayerSurvey>& m_all;
    Surveys m_solid;
    LevelPlan m_plan;
};

} // namespace

LevelPlan planLevel(const std::vector<LayerSurvey>& surveys) {
    return LevelPlanner(surveys).plan();
}

} // namespace hitmask::app
