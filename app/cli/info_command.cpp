#include "cli/input.hpp"
#include "cli/source_options.hpp"
#include "formats/json_output.hpp"
#include "model/colour.hpp"
#include "model/mask_generator.hpp"
#include "model/problems.hpp"

namespace hitmask::app::cli {
namespace {

Json describeSheet(const Project& project, const Sheet& sheet) {
    Json json = {{"name", sheet.name},
                 {"source", shortPath(sheet.source.paths.value(0))},
                 {"width", sheet.art->image.width()},
                 {"height", sheet.art->image.height()},
                 {"frames", sheet.frameCount()},
                 {"animations", Json::array()},
                 {"solid_pixels", Json::object()}};
    for (const Animation& animation : sheet.playableAnimations()) {
        json["animations"].push_back(animation.name);
    }
    for (const Layer& layer : project.layers) {
        json["solid_pixels"][layer.name.toStdString()] = sheetBitmap(project, sheet, layer.id).count();
    }
    return json;
}

Json describeInput(const Input& input) {
    Json json = {{"kind", input.projectPath.isEmpty() ? "source" : "project"},
                 {"layers", Json::array()},
                 {"sheets", Json::array()},
                 {"exports", Json::array()},
                 {"problems", Json::array()}};
    for (const Layer& layer : input.project.layers) {
        json["layers"].push_back({{"name", layer.name}, {"colour", colourName(layer.colour)}});
    }
    for (const Sheet& sheet : input.project.sheets) {
        json["sheets"].push_back(describeSheet(input.project, sheet));
    }
    for (const ExportTarget& target : input.project.exports) {
        json["exports"].push_back({{"path", shortPath(target.path)}, {"format", target.format}});
    }
    for (const Problem& problem : findProblems(input.project)) {
        json["problems"].push_back(describe(problem.error));
    }
    return json;
}

Json describeMaskFile(const File& file) {
    Json json = {{"kind", "masks"}, {"layers", Json::array()}, {"sheets", Json::array()}};
    for (std::uint32_t layer = 0; layer < file.layer_count(); ++layer) {
        json["layers"].push_back(
            {{"name", file.layer_name(layer)}, {"colour", colourName(file.layer_color(layer))}});
    }
    for (std::uint32_t index = 0; index < file.sheet_count(); ++index) {
        Json sheet = {{"name", file.sheet_name(index)},
                      {"frames", file.frame_count(index)},
                      {"animations", Json::array()},
                      {"solid_pixels", Json::object()}};
        for (std::uint32_t animation = 0; animation < file.animation_count(index); ++animation) {
            sheet["animations"].push_back(file.animation(index, animation).name);
        }
        for (std::uint32_t layer = 0; layer < file.layer_count(); ++layer) {
            std::int64_t solid = 0;
            for (const MaskView mask : file.masks(index, layer)) {
                solid += mask.count();
            }
            sheet["solid_pixels"][std::string(file.layer_name(layer))] = solid;
        }
        json["sheets"].push_back(sheet);
    }
    return json;
}

QString plainText(const Json& value) {
    return QString::fromStdString(value.is_string() ? value.get<std::string>() : value.dump());
}

/// The text is made from the JSON, so the two always say the same.
void printDescription(const Json& json) {
    for (const Json& sheet : json["sheets"]) {
        QString line = "Sheet " + plainText(sheet["name"]) + ": " + plainText(sheet["frames"]) +
                       (sheet["frames"] == 1 ? " frame" : " frames");
        if (sheet.contains("source")) {
            line +=
                QString(" in %1 x %2 px, from %3")
                    .arg(plainText(sheet["width"]), plainText(sheet["height"]), plainText(sheet["source"]));
        }
        print(line);
        for (const auto& layer : sheet["solid_pixels"].items()) {
            print("  layer " + plainText(layer.key()) + ": " + plainText(layer.value()) + " px");
        }
        for (const Json& animation : sheet["animations"]) {
            print("  animation " + plainText(animation));
        }
    }
    for (const Json& target : json.value("exports", Json::array())) {
        print("Export " + plainText(target["path"]) + " (" + plainText(target["format"]) + ')');
    }
    for (const Json& problem : json.value("problems", Json::array())) {
        print("Problem: " + plainText(problem));
    }
}

int runInfo(const QCommandLineParser& parser) {
    const QString path = parser.positionalArguments().front();
    Json json;
    if (isMaskFile(path)) {
        rejectSourceOptions(parser, "a finished mask file");
        json = describeMaskFile(loadMaskFile(require(readFile(path))));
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
