#include "cli/info_text.hpp"

#include "cli/command.hpp"
#include "model/art/grid.hpp"

namespace hitmask::app::cli {
namespace {

QString plainText(const Json& value) {
    return QString::fromStdString(value.is_string() ? value.get<std::string>() : value.dump());
}

QString gutterText(const Json& gutter) {
    return gutter.is_array() ? Gutter(gutter[0], gutter[1]).text() : plainText(gutter);
}

QString joinedText(const Json& list) {
    QStringList parts;
    std::ranges::transform(list, std::back_inserter(parts), plainText);
    return parts.join(", ");
}

void printTags(const QString& indent, const Json& owner) {
    if (const Json tags = owner.value("tags", Json::array()); !tags.empty()) {
        print(indent + "tags " + joinedText(tags));
    }
}

void printSheet(const Json& sheet) {
    QString line = "Sheet " + plainText(sheet["name"]) + ": " + plainText(sheet["frame_count"]) +
                   (sheet["frame_count"] == 1 ? " frame" : " frames");
    if (sheet.contains("source")) {
        line += QString(" in %1 x %2 px, from %3")
                    .arg(plainText(sheet["width"]), plainText(sheet["height"]), plainText(sheet["source"]));
    }
    print(line);
    for (const auto& layer : sheet["solid_pixels"].items()) {
        print("  layer " + plainText(layer.key()) + ": " + plainText(layer.value()) + " px");
    }
    for (const auto& [member, word] :
         {std::pair("animations", "animation"), std::pair("source_layers", "source layer"),
          std::pair("source_slices", "source slice"), std::pair("points", "point")}) {
        for (const Json& name : sheet.value(member, Json::array())) {
            print(QString("  %1 %2").arg(word, plainText(name)));
        }
    }
    printTags("  ", sheet);
}

/// The collision layers are named only where there are several.
void printMap(const Json& map, bool namesLayers) {
    const Json& place = map["place"];
    print(QString("Map %1: %2 x %3 px")
              .arg(plainText(map["name"]), plainText(map["extent"][2]), plainText(map["extent"][3])) +
          (place != Json(QPoint()) ? ", at " + joinedText(place) : ""));
    for (const Json& layer : map.value("map_layers", Json::array())) {
        const QString collides =
            namesLayers ? ", collides on " + joinedText(layer["collides"]) : ", collides";
        print("  map layer " + plainText(layer["path"]) + ": " + plainText(layer["kind"]) +
              (layer["visible"] == true ? "" : ", hidden") + (layer["collides"].empty() ? "" : collides));
        if (!layer.contains("values")) {
            printTags("    ", layer);
        }
        for (const Json& value : layer.value("values", Json::array())) {
            print("    value " + (plainText(value["value"]) + ' ' + plainText(value["name"])).trimmed());
        }
    }
}

} // namespace

void printDescription(const Json& json) {
    for (const Json& layer : json["layers"]) {
        if (layer["role"] != "solid") {
            print("Layer " + plainText(layer["name"]) + ": " + plainText(layer["role"]));
        }
    }
    for (const Json& sheet : json["sheets"]) {
        printSheet(sheet);
    }
    for (const Json& map : json["maps"]) {
        printMap(map, json["layers"].size() > 1);
    }
    for (const Json& grid : json.value("grid_guesses", Json::array())) {
        print(QString("Guess: --grid %1x%2 --margin %3 --spacing %4")
                  .arg(plainText(grid["tile_width"]), plainText(grid["tile_height"]),
                       gutterText(grid["margin"]), gutterText(grid["spacing"])));
    }
    for (const Json& target : json.value("exports", Json::array())) {
        print("Export " + plainText(target["path"]) + " (" + plainText(target["format"]) + ')');
    }
    for (const Json& problem : json.value("problems", Json::array())) {
        print(QString("Problem: %1: %2 %3")
                  .arg(plainText(problem["file"]), plainText(problem["cause"]), plainText(problem["remedy"]))
                  .trimmed());
    }
}

} // namespace hitmask::app::cli
