#include "cli/info_text.hpp"
#include "cli/input.hpp"
#include "cli/source_options.hpp"
#include "formats/json/json_output.hpp"
#include "formats/project/gutter_text.hpp"
#include "formats/sources/proposal.hpp"
#include "model/base/colour.hpp"
#include "model/characters/point_edits.hpp"
#include "model/levels/known_tags.hpp"
#include "model/levels/level_warnings.hpp"
#include "model/masks/map_probe.hpp"
#include "model/masks/mask_generator.hpp"

namespace hitmask::app::cli {
namespace {

Json describeTags(const std::vector<TagTest>& tags) {
    return listOf(tags, [](const TagTest& tag) { return tag.text(); });
}

Json describeLayer(const Json& name, QRgb colour, Role role) {
    return {{"name", name}, {"color", colourName(colour)}, {"role", keywordOf(roleKeywords, role)}};
}

Json describeSheet(const Snapshot& snapshot, const Sheet& sheet) {
    Json json = {{"name", sheet.name},
                 {"source", shortPath(sheet.source.paths.value(0))},
                 {"width", sheet.art->image.width()},
                 {"height", sheet.art->image.height()},
                 {"frame_count", sheet.frameCount()},
                 {"animations", Json::array()},
                 {"source_layers", Json::array()},
                 {"tags", describeTags(tagsIn(sheet))},
                 {"has_shapes", static_cast<bool>(sheet.art->shapes)},
                 {"solid_pixels", Json::object()}};
    for (const ArtLayer& layer : sheet.art->layers) {
        json["source_layers"].push_back(layer.name);
    }
    for (const ArtSlice& slice : sheet.art->slices) {
        json["source_slices"].push_back(slice.name);
    }
    for (const QString& point : pointNames(sheet)) {
        json["points"].push_back(point);
    }
    for (const Animation& animation : sheet.playableAnimations()) {
        json["animations"].push_back(animation.name);
    }
    for (const Layer& layer : snapshot.project.layers) {
        MaskGenerator generator(snapshot, sheet, layer.id);
        std::int64_t solid = 0;
        for (int frame = 0; frame < sheet.frameCount(); ++frame) {
            solid += generator.whole(frame).bitmap.count();
        }
        json["solid_pixels"][layer.name.toStdString()] = solid;
    }
    return json;
}

Json describeMapLayer(const Snapshot& snapshot, const TileMap& map, const MapLayer& layer) {
    static constexpr auto kinds =
        std::to_array<Keyword<MapLayer::Kind>>({{MapLayer::Kind::Tiles, "tiles"},
                                                {MapLayer::Kind::Objects, "objects"},
                                                {MapLayer::Kind::IntGrid, "int-grid"},
                                                {MapLayer::Kind::Image, "image"}});
    Json json = {{"name", layer.name},
                 {"path", layer.path()},
                 {"kind", keywordOf(kinds, layer.kind)},
                 {"visible", layer.isVisible},
                 {"tags", describeTags(tagsIn(layer))},
                 {"collides", Json::array()}};
    for (const Layer& each : snapshot.project.layers) {
        if (MapProbe(snapshot, each.id).isFedBy(map, layer)) {
            json["collides"].push_back(each.name);
        }
    }
    for (const Property& property : propertiesOf(layer.tags)) {
        json["properties"][property.name] = property.text;
    }
    for (const IntGridValue& value : layer.intGridValues) {
        json["values"].push_back({{"value", value.value}, {"name", value.name}});
    }
    return json;
}

Json describeMap(const QString& name, const QRect& extent, QPoint place) {
    return {{"name", name},
            {"extent", {extent.x(), extent.y(), extent.width(), extent.height()}},
            {"place", place}};
}

Json describeMaps(const Snapshot& snapshot) {
    Json maps = Json::array();
    for (const TileMap& map : snapshot.maps) {
        Json json = describeMap(map.name, map.content->extent, map.content->place);
        json["source"] = shortPath(map.source.paths.value(0));
        json["map_layers"] = Json::array();
        for (const MapLayer& layer : map.content->layers) {
            json["map_layers"].push_back(describeMapLayer(snapshot, map, layer));
        }
        maps.push_back(json);
    }
    return maps;
}

Json describeGuesses(const Art& art) {
    Json guesses = Json::array();
    for (const Grid& grid : guessGridsOfFile(art)) {
        guesses.push_back({{"tile_width", grid.tile.width()},
                           {"tile_height", grid.tile.height()},
                           {"margin", gutterJson(grid.margin)},
                           {"spacing", gutterJson(grid.spacing)}});
    }
    return guesses;
}

Json describeInput(const Input& input) {
    Json json = {{"kind", input.file.path.isEmpty() ? "source" : "project"},
                 {"layers", Json::array()},
                 {"sheets", Json::array()},
                 {"maps", describeMaps(input.snapshot)},
                 {"exports", Json::array()},
                 {"problems", Json::array()}};
    for (const Layer& layer : input.snapshot.project.layers) {
        json["layers"].push_back(describeLayer(layer.name, layer.colour, layer.role));
    }
    for (const Sheet& sheet : input.snapshot.sheets) {
        json["sheets"].push_back(describeSheet(input.snapshot, sheet));
    }
    if (input.file.path.isEmpty() && input.snapshot.sheets.size() == 1) {
        if (const SharedArt& art = input.snapshot.sheets[0].original.art; art && art->isSliceable) {
            json["grid_guesses"] = describeGuesses(*art);
        }
    }
    for (const ExportTarget& target : input.snapshot.project.exports) {
        json["exports"].push_back({{"path", shortPath(target.path)}, {"format", target.format}});
    }
    for (const Problem& problem : findAllProblems(input.snapshot)) {
        json["problems"].push_back({{"file", shortPath(problem.error.file)},
                                    {"cause", problem.error.cause},
                                    {"remedy", problem.error.remedy}});
    }
    return json;
}

Json describeMaskFile(const File& file) {
    Json json = {{"kind", "masks"}, {"layers", Json::array()}, {"sheets", Json::array()}};
    for (std::uint32_t layer = 0; layer < file.layer_count(); ++layer) {
        json["layers"].push_back(
            describeLayer(file.layer_name(layer), file.layer_color(layer), file.layer_role(layer)));
    }
    for (std::uint32_t index = 0; index < file.sheet_count(); ++index) {
        Json sheet = {{"name", file.sheet_name(index)},
                      {"frame_count", file.frame_count(index)},
                      {"animations", Json::array()},
                      {"solid_pixels", Json::object()}};
        for (std::uint32_t animation = 0; animation < file.animation_count(index); ++animation) {
            sheet["animations"].push_back(file.animation(index, animation).name);
        }
        for (std::uint32_t layer = 0; layer < file.layer_count(); ++layer) {
            std::int64_t solid = 0;
            for (std::uint32_t frame = 0; frame < file.frame_count(index); ++frame) {
                solid += file.whole_mask(index, frame, layer).shape.count();
            }
            sheet["solid_pixels"][std::string(file.layer_name(layer))] = solid;
        }
        std::set<std::string> points;
        for (std::uint32_t frame = 0; frame < file.frame_count(index); ++frame) {
            std::ranges::transform(file.points(index, frame), std::inserter(points, points.end()),
                                   &NamedPoint::name);
        }
        for (const std::string& point : points) {
            sheet["points"].push_back(point);
        }
        json["sheets"].push_back(sheet);
    }
    json["maps"] = Json::array();
    for (std::uint32_t map = 0; map < file.map_count(); ++map) {
        json["maps"].push_back(describeMap(QString::fromStdString(std::string(file.map_name(map))),
                                           toQt(file.map(map).extent()), toQt(file.map_place(map))));
    }
    return json;
}

int runInfo(const QCommandLineParser& parser) {
    const QString path = parser.positionalArguments().front();
    Json json;
    if (isMaskFile(path)) {
        rejectSourceOptions(parser, "a finished mask file");
        json = describeMaskFile(loadMaskFile(orThrow(readFile(path))));
    } else {
        json = describeInput(openInput(parser));
    }
    if (parser.isSet("json")) {
        print(jsonText(json).trimmed());
    } else {
        printDescription(json);
    }
    return 0;
}

} // namespace

Command infoCommand() {
    return {"info",
            "Describe a source, a project or a .hitmask file.",
            {"INPUT [--json] [OPTIONS]"},
            {},
            {"game.hmproj", "tiles.png --grid 16x16 --json"},
            QList<QCommandLineOption>{{"json", "Print one JSON object."}} + sourceOptions(),
            1,
            1,
            runInfo};
}

} // namespace hitmask::app::cli
