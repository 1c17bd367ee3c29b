#include "model/levels/level_warnings.hpp"

#include "model/levels/known_tags.hpp"
#include "model/levels/level_plan.hpp"
#include "model/levels/marker_tiles.hpp"
#include "model/masks/map_probe.hpp"

#include <QObject>

namespace hitmask::app {
namespace {

QStringList sortedNamesIn(const MapChoice& choice) {
    QStringList names = choice.layers;
    for (const auto& entry : choice.intGrids) {
        names.append(entry.first);
    }
    names.sort();
    return names;
}

QString remedyForSolid(const Snapshot& snapshot, const TileMap& map, LayerId layer) {
    const LevelPlan plan = planLevel(surveyLayers(snapshot, {&map}));
    const QStringList proposed = sortedNamesIn(plan.layers.front().choice);
    const MapChoice chosen = map.choice(layer);
    // A map whose layers are decided has had its proposal.
    const auto orPropose = [&](const QString& option) {
        return map.decidedLayers.empty() ? QObject::tr("--propose or %1").arg(option) : option;
    };
    if (!proposed.isEmpty() && proposed != sortedNamesIn(chosen)) {
        const bool isIntGrid = plan.layers.front().choice.layers.isEmpty();
        return QObject::tr("\"%1\" looks like its collision. Choose that; on the command line, with %2.")
            .arg(proposed.join("\", \""), orPropose(isIntGrid ? "--int-grid" : "--map-layer"));
    }
    if (!chosen.intGrids.empty()) {
        return QObject::tr("Choose which of its values collide; on the command line, with --int-grid %1=V,V.")
            .arg(chosen.intGrids.begin()->first);
    }
    return plan.basis == LevelPlan::Basis::Floor
               ? QObject::tr("Mark the tiles that can be walked on as floor; on the command line, with %1.")
                     .arg(orPropose("--rule floor --floor N"))
               : QObject::tr("Choose which of its layers and tiles collide; on the command line, with %1.")
                     .arg(orPropose("--map-layer"));
}

void findGappedMarkers(const Snapshot& snapshot, const TileMap& map, LayerId layer, const Progress& progress,
                       std::vector<Problem>& problems) {
    const auto markers = attempt({}, [&] { return gappedMarkers(snapshot, map, layer, progress); });
    if (!markers || markers->empty()) {
        return;
    }
    const auto& [sheet, frames] = *markers->begin();
    problems.push_back(
        {.kind = Problem::Kind::GappedMarkers,
         .error =
             {map.source.paths.value(0),
              QObject::tr(R"(Tile %1 of "%2" does not quite fill its cell, so the walls of "%3" have slits.)")
                  .arg(QString::number(*frames.begin()), snapshot.sheet(sheet)->name, map.name),
              QObject::tr("Fill the cells under Problems in the editor; on the command line, --rule full "
                          "fills every tile.")},
         .map = map.id});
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

bool hasNoCollision(const Snapshot& snapshot, const TileMap& map, const Progress& progress) {
    // A tileset without its art is reported as that.
    const bool hasAllArt = std::ranges::all_of(snapshot.sheetsOf(map), [](const Sheet* sheet) {
        return sheet != nullptr && sheet->frameCount() > 0;
    });
    const auto isFed = [&](const Layer& layer) {
        if (layer.role != Role::solid || map.choice(layer.id).isEmpty()) {
            return false;
        }
        MapProbe probe(snapshot, layer.id, progress);
        const auto feeds = [&](const MapLayer& each) { return probe.isFedBy(map, each); };
        const Result<bool> found =
            attempt({}, [&] { return !hasAllArt || std::ranges::any_of(map.content->layers, feeds); });
        return !found || *found;
    };
    return !map.failure && !map.decidedLayers.empty() && std::ranges::none_of(snapshot.project.layers, isFed);
}

} // namespace

std::vector<Problem> findLevelProblems(const Snapshot& snapshot, const Progress& progress) {
    std::vector<Problem> problems = snapshot.maps.empty() ? std::vector<Problem>() : findLostTags(snapshot);
    for (const TileMap& map : snapshot.maps) {
        if (hasNoCollision(snapshot, map, progress)) {
            problems.push_back(
                {.kind = Problem::Kind::DoubtfulLevel,
                 .error = {map.source.paths.value(0),
                           QObject::tr("Nothing in the map \"%1\" is solid.").arg(map.name),
                           QObject::tr("Choose its colliding layers, and give their tiles masks; on the "
                                       "command line, with --map-layer and --rule.")},
                 .map = map.id});
        }
    }
    for (const Layer& layer : snapshot.project.layers) {
        MapProbe probe(snapshot, layer.id, progress);
        for (const TileMap& map : layer.role == Role::solid ? snapshot.maps : SharedList<TileMap>()) {
            // Masks that cannot be made are reported where they are made.
            const Result<bool> isSolid = attempt({}, [&] { return probe.isAllButSolid(map); });
            findGappedMarkers(snapshot, map, layer.id, progress, problems);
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
    std::ranges::stable_sort(problems, {}, &Problem::kind);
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
