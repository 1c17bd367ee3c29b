#include "model/levels/level_warnings.hpp"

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

} // namespace

std::vector<Problem> findSolidLevels(const Snapshot& snapshot, const Progress& progress) {
    std::vector<Problem> problems;
    for (const Layer& layer : snapshot.project.layers) {
        MapProbe probe(snapshot, layer.id, progress);
        for (const TileMap& map : layer.role == Role::solid ? snapshot.maps : SharedList<TileMap>()) {
            // Masks that cannot be made are reported where they are made.
            const Result<bool> isSolid = attempt({}, [&] { return probe.isAllButSolid(map); });
            progress.stopIfCancelled();
            if (isSolid && *isSolid) {
                problems.push_back({.kind = Problem::Kind::SolidLevel,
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

std::vector<Problem> findAllProblems(const Snapshot& snapshot) {
    std::vector<Problem> problems = findProblems(snapshot);
    const std::vector<Problem> solid = findSolidLevels(snapshot);
    problems.insert(std::ranges::upper_bound(problems, Problem::Kind::SolidLevel, {}, &Problem::kind),
                    solid.begin(), solid.end());
    return problems;
}

} // namespace hitmask::app
