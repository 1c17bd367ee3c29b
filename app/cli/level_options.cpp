#include "cli/level_options.hpp"

#include "model/levels/known_tags.hpp"

namespace hitmask::app::cli {

namespace {

void requireInSomeMap(const Snapshot& snapshot, const MapChoice& single) {
    const auto hasIt = [&](const TileMap& map) { return !availableIn(*map.content, single).isEmpty(); };
    if (std::ranges::none_of(snapshot.maps, hasIt)) {
        const TileMap& first = snapshot.maps.front();
        orThrow(checkChoice(*first.content, single, first.source.paths.value(0)));
    }
}

void checkNames(const Snapshot& snapshot, const MapChoice& choice) {
    if (snapshot.maps.empty()) {
        throw Refusal{{snapshot.sheets.empty() ? QString() : snapshot.sheets.front().source.paths.value(0),
                       "It is not a map, so it has no map layers to choose.",
                       "Use it without --map-layer and --int-grid."}};
    }
    for (const QString& name : choice.layers) {
        requireInSomeMap(snapshot, {.layers = {name}});
    }
    for (const auto& entry : choice.intGrids) {
        requireInSomeMap(snapshot, {.intGrids = {entry}});
    }
}

/// Tiles are judged by their recipe, which has the filter too.
MapChoice narrowed(MapChoice choice, const MapContent& map, const TagFilter& filter) {
    for (const MapLayer& layer : map.layers) {
        for (const QString& name : choice.layers) {
            if (layer.kind == MapLayer::Kind::Objects && map.isNamed(layer, name)) {
                choice.filters[name] = filter;
            }
        }
        std::set<int> values = chosenValues(choice, layer);
        std::erase_if(values, [&](int value) { return !filter.accepts(layer.tagsOfValue(value)); });
        choice.takeValues(layer.name, values);
    }
    return choice;
}

/// Those of the sheets, and of the map layers that are chosen.
std::vector<TagTest> tagsWithinReach(const Snapshot& snapshot) {
    std::vector<TagTest> all;
    for (const Sheet& sheet : snapshot.sheets) {
        addTests(all, tagsIn(sheet));
    }
    const LayerId solid = snapshot.project.layers.front().id;
    for (const TileMap& map : snapshot.maps) {
        for (const MapLayer& layer : map.content->layers) {
            if (layer.kind == MapLayer::Kind::IntGrid ? map.choice(solid).intGrids.contains(layer.name)
                                                      : map.collides(layer, solid)) {
                addTests(all, tagsIn(layer));
            }
        }
    }
    return all;
}

} // namespace

Project withMapOptions(const Snapshot& snapshot, const SourceOptions& options) {
    if (options.mapChoice()) {
        checkNames(snapshot, *options.mapChoice());
    }
    Project project = snapshot.project;
    const LayerId solid = project.layers.front().id;
    project.maps.changeEach([&](MapEntry& entry) {
        const MapContent& map = *snapshot.map(entry.id)->content;
        if (options.mapChoice()) {
            entry.choices[solid] = availableIn(map, *options.mapChoice());
        }
        if (entry.choices.contains(solid) && !options.filter().isEmpty()) {
            entry.choices[solid] = narrowed(entry.choices[solid], map, options.filter());
        }
    });
    return project;
}

void warnOfIdleOptions(const Snapshot& snapshot, const SourceOptions& options) {
    const LayerId solid = snapshot.project.layers.front().id;
    for (const TileMap& map : snapshot.maps) {
        if (options.mapChoice() && availableIn(*map.content, *options.mapChoice()).isEmpty()) {
            printWarning({map.source.paths.value(0),
                          QString("The map \"%1\" has none of the named layers, so nothing in it collides.")
                              .arg(map.name),
                          "Name one of its own too."});
        }
    }
    const std::vector<TagTest> known =
        options.filter().isEmpty() ? std::vector<TagTest>() : tagsWithinReach(snapshot);
    for (const TagTest& test : options.filter().only) {
        if (!test.matchesAny(known)) {
            printWarning(
                {{},
                 QString("No tile, and nothing on the chosen map layers, has %1.").arg(test.text()),
                 "\"hitmask info\" lists the tags. Objects collide only on a layer that --map-layer names."});
        }
    }
    for (const Sheet& sheet : snapshot.sheets) {
        if (const Recipe recipe = sheet.recipe(solid);
            recipe.rule == Rule::Floor && recipe.floorFrames.empty() && snapshot.maps.empty()) {
            printWarning({sheet.source.paths.value(0), "It is opaque, so all of it is solid.",
                          "Name the walkable frames with --rule floor --floor N."});
        }
    }
}

} // namespace hitmask::app::cli
