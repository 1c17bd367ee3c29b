#include "formats/project/edits_text.hpp"
#include "formats/project/frames_text.hpp"
#include "formats/project/gutter_text.hpp"
#include "formats/project/json_members.hpp"
#include "formats/project/map_text.hpp"
#include "formats/project/project_file.hpp"
#include "formats/project/recipe_text.hpp"
#include "formats/project/shapes_text.hpp"
#include "formats/project/tags_text.hpp"
#include "model/base/colour.hpp"

#include <QDir>
#include <QFileInfo>

#include <cmath>

namespace hitmask::app {
namespace {

int versionForSheet(const SheetEntry& sheet) {
    const bool hasShapes = !sheet.shapes.empty() || !sheet.animationShapes.empty() || !sheet.slices.empty();
    const bool hasUnevenGrid =
        sheet.slicing.kind == Slicing::Kind::Grid && !sheet.slicing.grid.hasUniformGutters();
    if (hasShapes || hasUnevenGrid || sheet.overhangs || !sheet.acceptedFaults.empty()) {
        return 2;
    }
    int version = std::max(versionNeededFor(sheet.frames),
                           versionNeededFor(sheet.slicing.spriteRule.value_or(Recipe())));
    sheet.forEachRecipe(
        [&](LayerId, const Recipe& recipe) { version = std::max(version, versionNeededFor(recipe)); });
    return version;
}

/// The earliest version that holds all of the project, so that older releases can go on opening it.
int versionFor(const Project& project) {
    const bool hasPlainLayers = std::ranges::all_of(
        project.layers, [](const Layer& layer) { return !layer.recipe && layer.role == Role::solid; });
    int version = hasPlainLayers && !project.keepsTiles && project.omittedMaps.isEmpty() ? 1 : 2;
    for (const MapEntry& map : project.maps) {
        version = std::max(version, versionNeededFor(map));
    }
    for (const SheetEntry& sheet : project.sheets) {
        version = std::max(version, versionForSheet(sheet));
    }
    return version;
}

Json gridJson(const Grid& grid) {
    return {{"width", grid.tile.width()},
            {"height", grid.tile.height()},
            {"margin", gutterJson(grid.margin)},
            {"spacing", gutterJson(grid.spacing)}};
}

Json animationJson(const OwnAnimation& animation) {
    Json json = {
        {"name", animation.name},
        {"frames", listOf(animation.steps, [](const OwnAnimation::Step& step) { return step.frame; })},
        {"durations", listOf(animation.steps, [](const OwnAnimation::Step& step) { return step.duration; })}};
    putUnless(json, "loops", animation.loops, true);
    return json;
}

class ProjectWriter {
public:
    ProjectWriter(const Project& project, const QString& path)
        : m_project(project), m_folder(QFileInfo(followedLink(path)).dir()), m_version(versionFor(project)) {}

    Json write() const {
        Json json = {
            {"format", "hitmask-project"},
            {"version", m_version},
            {"layers", listOf(m_project.layers, [this](const Layer& layer) { return layerJson(layer); })},
            {"sheets",
             listOf(m_project.sheets, [this](const SheetEntry& sheet) { return sheetJson(sheet); })}};
        putUnlessEmpty(json, "maps",
                       listOf(m_project.maps, [this](const MapEntry& map) { return mapJson(map); }));
        putUnlessEmpty(json, "exports", listOf(m_project.exports, [this](const ExportTarget& target) {
                           return exportJson(target);
                       }));
        putUnless(json, "export_on_save", m_project.exportsOnSave, false);
        putUnless(json, "keep_tiles", m_project.keepsTiles, false);
        for (auto source = m_project.omittedMaps.begin(); source != m_project.omittedMaps.end(); ++source) {
            json["omitted_maps"][relative(source.key()).toStdString()] = listOf(*source, std::identity());
        }
        return json;
    }

private:
    QString relative(const QString& path) const { return wayFrom(m_folder, path); }

    /// An object with a member for each layer that has a value, in the order of the layers.
    template <typename Value, typename Write>
    Json byLayer(const std::map<LayerId, Value>& values, Write write) const {
        Json json = Json::object();
        for (const Layer& layer : m_project.layers) {
            if (const auto found = values.find(layer.id); found != values.end()) {
                json[layer.name.toStdString()] = write(found->second);
            }
        }
        return json;
    }

    Json recipeJson(const Recipe& recipe) const {
        return jsonOf(recipe, m_project, [this](const QString& path) { return relative(path); });
    }

    Json recipesJson(const Recipes& recipes) const {
        return byLayer(recipes, [this](const Recipe& recipe) { return recipeJson(recipe); });
    }

    template <typename Shapes>
    Json layerShapesJson(const std::map<LayerId, Shapes>& shapes) const {
        return byLayer(shapes, [](const Shapes& each) { return shapesJson(each); });
    }

    Json layerJson(const Layer& layer) const {
        Json json = {{"name", layer.name}, {"color", colourName(layer.colour)}};
        putUnless(json, "role", keywordOf(roleKeywords, layer.role), keywordOf(roleKeywords, Role::solid));
        putUnless(json, "visible", layer.isVisible, true);
        putUnless(json, "locked", layer.isLocked, false);
        if (layer.recipe) {
            json["recipe"] = recipeJson(*layer.recipe);
        }
        return json;
    }

    Json acceptedJson(const std::set<AcceptedFault>& accepted) const {
        std::map<LayerId, Json> lists;
        for (const AcceptedFault& each : accepted) {
            lists[each.layer][keywordOf(maskFaultKeywords, each.fault).toStdString()].push_back(
                artText(each.fingerprint));
        }
        return byLayer(lists, std::identity());
    }

    void addNotes(Json& json, const FrameNotes& notes) const {
        if (notes.pivot) {
            json["pivot"] = *notes.pivot;
        }
        putUnlessEmpty(json, "tags", tagsJson(notes.tags));
        putUnlessEmpty(json, "recipes", recipesJson(notes.recipes));
        putUnlessEmpty(json, "shapes", layerShapesJson(notes.shapes));
        for (const auto& [name, place] : notes.points) {
            json["points"][name.toStdString()] = place;
        }
        putUnlessEmpty(json, "edits", byLayer(notes.edits, [this](const HandEdits& edits) {
                           return editsJson(edits, m_version);
                       }));
    }

    Json sourceJson(const QString& name, const SourceReference& source) const {
        const Json paths = listOf(source.paths, [this](const QString& path) { return relative(path); });
        Json json = {{"name", name}, {"source", paths.size() == 1 ? paths.front() : paths}};
        putUnless(json, "part", source.part, {});
        for (const auto& [missing, replacement] : source.replacements) {
            json["located"][relative(missing).toStdString()] = relative(replacement);
        }
        return json;
    }

    Json mapJson(const MapEntry& map) const {
        Json json = sourceJson(map.name, map.source);
        putUnlessEmpty(json, "collides",
                       byLayer(map.choices, [](const MapChoice& choice) { return jsonOf(choice); }));
        putUnlessEmpty(json, "omitted_tilesets", map.omittedTilesets);
        for (const auto& [path, id] : map.decidedLayers) {
            json["decided"][path.toStdString()] = id;
        }
        putUnlessEmpty(json, "sides", sidesJson(map.sides));
        for (const auto& [tileset, sheet] : map.sharedTilesets) {
            json["shared_tilesets"][tileset.toStdString()] = m_project.sheets.find(sheet)->name;
        }
        return json;
    }

    Json sheetJson(const SheetEntry& sheet) const {
        Json json = sourceJson(sheet.name, sheet.source);
        if (sheet.slicing.kind == Slicing::Kind::Grid) {
            json["grid"] = gridJson(sheet.slicing.grid);
        } else if (sheet.slicing.kind == Slicing::Kind::Islands) {
            json["islands"] = sheet.slicing.spriteRule ? recipeJson(*sheet.slicing.spriteRule) : Json(true);
        }
        if (sheet.masksFrom) {
            json["masks_from"] = m_project.sheets.find(*sheet.masksFrom)->name;
        }
        putUnless(json, "overhang", sheet.overhangs, false);
        putUnlessEmpty(json, "recipes", recipesJson(sheet.recipes));
        putUnlessEmpty(json, "slices",
                       byLayer(sheet.slices, [](const std::set<QString>& names) { return Json(names); }));
        putUnlessEmpty(json, "shapes", layerShapesJson(sheet.shapes));
        for (const auto& [animation, shapes] : sheet.animationShapes) {
            json["animation_shapes"][animation.toStdString()] = layerShapesJson(shapes);
        }
        putUnlessEmpty(json, "animations", listOf(sheet.animations, animationJson));
        putUnlessEmpty(json, "frames",
                       framesJson(sheet.frames, m_version,
                                  [this](Json& entry, const FrameNotes& notes) { addNotes(entry, notes); }));
        putUnlessEmpty(json, "accepted", acceptedJson(sheet.acceptedFaults));
        return json;
    }

    Json exportJson(const ExportTarget& target) const {
        Json json = {{"path", relative(target.path)}, {"format", target.format}};
        for (auto option = target.options.begin(); option != target.options.end(); ++option) {
            bool isNumber = false;
            const double number = option.value().toDouble(&isNumber);
            isNumber = isNumber && option.key() == "max-error" && std::isfinite(number);
            json["options"][QString(option.key()).replace('-', '_').toStdString()] =
                isNumber ? Json(number) : Json(option.value());
        }
        return json;
    }

    const Project& m_project;
    QDir m_folder;
    int m_version;
};

} // namespace

QByteArray projectText(const Project& project, const QString& path) {
    return jsonText(ProjectWriter(project, path).write());
}

} // namespace hitmask::app
