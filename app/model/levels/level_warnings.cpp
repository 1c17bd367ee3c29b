#include "model/levels/level_warnings.hpp"

#include "model/levels/known_tags.hpp"
#include "model/levels/level_plan.hpp"
#include "model/masks/map_probe.hpp"

#include <QObject>

namespace hitmask::app {
namespace {

QString remedyForSolid(const Snapshot& snapshot, const TileMap& map, LayerId layer) {
    const LevelPlan plan = planLevel(surveyLayers(snapshot, {&map}));
    const MapChoice& proposed = plan.layers.front().choice;
    QStringList names = proposed.layers;
    for (const auto& entry : proposed.intGrids) {
        names.append(entry.first);
    }
    if (plan.basis == LevelPlan::Basis::Floor) {
        return QObject::tr(
            "Mark the tiles that can be walked on as floor; on the command line, use --propose, or "
            "--rule floor.");
    }
    if (names.isEmpty() || names == map.choice(layer).layers) {
        return QObject::tr("Choose which of its tiles collide; on the command line, try --propose.");
    }
    return QObject::tr("\"%1\" looks like its collision. Choose that; on the command line, with --propose or "
                       "--map-layer.")
        .arg(names.join("\", \""));
}

/// Recipes that pick tiles by tags which nothing has any more, as after a class was renamed.
std::vector<Problem> findLostTags(const Snapshot& snapshot) {
    std::optional<std::vector<TagTest>> known;
    const auto isKnown = [&](const TagTest& test) {
        if (!known) {
            known = tagsIn(snapshot);
        }
        return test.matchesAny(*known);
    };
    std::vector<Problem> problems;
    for (const Layer& layer : snapshot.project.layers) {
        const auto lost = std::ranges::find_if(snapshot.sheets, [&](const Sheet& sheet) {
            const std::vector<TagTest> wanted = sheet.recipe(layer.id).filter.only;
            return !wanted.empty() && sheet.frameCount() > 0 && std::ranges::none_of(wanted, isKnown);
        });
        if (lost != snapshot.sheets.end()) {
            problems.push_back(
                {Problem::Kind::LostTag,
                 {lost->source.paths.value(0),
                  QObject::tr(R"(The layer "%1" takes the tiles with %2, and none has that.)")
                      .arg(layer.name, lost->recipe(layer.id).filter.only.front().text()),
                  QObject::tr("Give them the tag again, or in the editor change the sheet's tag filter.")},
                 lost->id});
        }
    }
    return problems;
}

bool hasNoCollision(const TileMap& map, const Project& project) {
    return !map.failure && !map.decidedLayers.empty() &&
           std::ranges::all_of(project.layers, [&](const Layer& layer) {
               return layer.role != Role::solid || map.choice(layer.id).isEmpty();
           });
}

} // namespace

std::vector<Problem> findLevelProblems(const Snapshot& snapshot, const Progress& progress) {
    std::vector<Problem> problems = snapshot.maps.empty() ? std::vector<Problem>() : findLostTags(snapshot);
    for (const TileMap& map : snapshot.maps) {
        if (hasNoCollision(map, snapshot.project)) {
            problems.push_back(
                {.kind = Problem::Kind::DoubtfulLevel,
                 .error = {map.source.paths.value(0),
                           QObject::tr("Nothing in the map \"%1\" is solid.").arg(map.name),
                           QObject::tr(
                               "Choose its colliding layers; on the command line, with --map-layer.")},
                 .map = map.id});
        }
    }
    for (const Layer& layer : snapshot.project.layers) {
        MapProbe probe(snapshot, layer.id, progress);
        for (const TileMap& map : layer.role == Role::solid ? snapshot.maps : SharedList<TileMap>()) {
            // Masks that cannot be made are reported where they are made.
            const Result<bool> isSolid = attempt({}, [&] { return probe.isAllButSolid(map); });
            progress.stopIfCancelled();
            if (isSolid && *isSolid) {
                problems.push_back({.kind = Problem::Kind::DoubtfulLevel,
                                    .error = {map.source.paths.value(0),
                                              QObject::tr(R"(The map "%1" is solid all over on "%2".)")
                                                  .arg(map.name, layer.name),
                                              remedyForSolid(snapshot, map, layer.id)},
                                    .map = map.id});
            }
        }
    }
    return problems;
}

std::vector<Problem> joinedProblems(const std::vector<Problem>& some, const std::vector<Problem>& others) {
    std::vector<Problem> all;
    std::ranges::merge(some, others, std::back_inserter(all), {}, &Problem::kind, &Problem::kind);
    return all;
}

std::vector<Problem> findAllProblems(const Snapshot& snapshot) {
    return joinedProblems(findProblems(snapshot), findLevelProblems(snapshot));
}

} // namespace hitmask::app
