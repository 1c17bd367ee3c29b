#include "formats/json/json_outline.hpp"
#include "formats/project/edits_text.hpp"
#include "formats/project/frames_text.hpp"
#include "formats/project/json_members.hpp"
#include "formats/project/map_text.hpp"
#include "formats/project/project_file.hpp"
#include "formats/project/recipe_text.hpp"
#include "formats/project/shapes_text.hpp"
#include "formats/project/tags_text.hpp"
#include "model/base/colour.hpp"
#include "model/base/limits.hpp"
#include "model/recipes/inheritance.hpp"

#include <QDir>
#include <QFileInfo>

#include <set>

namespace hitmask::app {
namespace {

/// A name that was quietly changed would no longer be found by the game.
std::vector<JsonValue> uniquelyNamed(const JsonValue& list) {
    std::vector<JsonValue> items = list.elements();
    std::set<QString> names;
    for (const JsonValue& item : items) {
        if (!names.insert(item["name"].text()).second) {
            item["name"].reject(QObject::tr("a name that is used only once"));
        }
    }
    return items;
}

std::set<QString> readNameSet(const JsonValue& json) {
    std::set<QString> names;
    std::ranges::transform(json.elements(), std::inserter(names, names.end()), &JsonValue::text);
    return names;
}

Gutter readGutter(const JsonValue& json) {
    if (!json.isArray()) {
        return json.integerOr(0, 0, limits::imageSide);
    }
    const std::vector<JsonValue> pair = json.elements();
    if (pair.size() != 2) {
        json.reject(QObject::tr("a number, or a pair of numbers for x and y"));
    }
    return {pair[0].integer(0, limits::imageSide), pair[1].integer(0, limits::imageSide)};
}

Grid readGrid(const JsonValue& json) {
    allowOnly(json, {"width", "height", "margin", "spacing"});
    return {{json["width"].integer(1, limits::imageSide), json["height"].integer(1, limits::imageSide)},
            readGutter(json["margin"]),
            readGutter(json["spacing"])};
}

/// Whatever refers to a frame needs that frame's identity, to follow it when the art changes.
FrameId readFrameReference(const JsonValue& json, const SheetEntry& sheet) {
    const FrameId frame = readFrameId(json);
    if (sheet.frames.find(frame) == nullptr) {
        json.reject(QObject::tr("a frame that is listed under \"frames\""));
    }
    return frame;
}

OwnAnimation readAnimation(const JsonValue& json, const SheetEntry& sheet) {
    allowOnly(json, {"name", "frames", "durations", "loops"});
    OwnAnimation animation{json["name"].text(), {}, json["loops"].booleanOr(true)};
    const std::vector<JsonValue> frames = json["frames"].elements();
    const std::vector<JsonValue> durations = json["durations"].elements();
    if (durations.size() != frames.size()) {
        json["durations"].reject(QObject::tr("as long as \"frames\""));
    }
    for (std::size_t step = 0; step < frames.size(); ++step) {
        animation.steps.push_back({readFrameReference(frames[step], sheet),
                                   durations[step].integer(0, limits::durationMilliseconds)});
    }
    return animation;
}

class ProjectReader {
public:
    explicit ProjectReader(const FileData& file)
        : m_path(file.path), m_folder(QFileInfo(followedLink(file.path)).dir()),
          m_root(JsonValue::parseStrictly(file)) {}

    Project read() {
        checkVersion();
        allowOnly(m_root, {"format", "version", "layers", "sheets", "maps", "exports", "export_on_save",
                           "keep_tiles", "omitted_maps"});
        readLayers();
        const std::vector<JsonValue> sheets = uniquelyNamed(m_root["sheets"]);
        addSheets(m_project, readEach(sheets, &ProjectReader::readSheet));
        linkSheets(sheets);
        addMaps(m_project, readEach(uniquelyNamed(m_root["maps"]), &ProjectReader::readMap));
        m_project.exports = readEach(m_root["exports"].elements(), &ProjectReader::readExport);
        m_project.exportsOnSave = m_root["export_on_save"].booleanOr(false);
        m_project.keepsTiles = m_root["keep_tiles"].booleanOr(false);
        for (const auto& [path, parts] : m_root["omitted_maps"].members()) {
            std::ranges::transform(parts.elements(),
                                   std::back_inserter(m_project.omittedMaps[fromFolder(path)]),
                                   &JsonValue::text);
        }
        return std::move(m_project);
    }

private:
    template <typename Item>
    std::vector<Item> readEach(const std::vector<JsonValue>& list,
                               Item (ProjectReader::*readItem)(const JsonValue&) const) const {
        std::vector<Item> items;
        items.reserve(list.size());
        for (const JsonValue& json : list) {
            items.push_back((this->*readItem)(json));
        }
        return items;
    }

    void checkVersion() const {
        if (m_root["format"].text() != "hitmask-project") {
            m_root["format"].reject("\"hitmask-project\"");
        }
        if (const int version = m_root["version"].integer(1); version > projectFormatVersion) {
            throw Refusal{{m_path,
                           QObject::tr("It has format version %1, and this Hitmask reads up to version %2.")
                               .arg(version)
                               .arg(projectFormatVersion),
                           QObject::tr("Open it with a newer Hitmask.")}};
        }
    }

    void readLayers() {
        const std::vector<JsonValue> layers = uniquelyNamed(m_root["layers"]);
        if (layers.empty() || layers.size() > limits::layers) {
            m_root["layers"].reject(QObject::tr("a list of 1 to %1 layers").arg(limits::layers));
        }
        for (const JsonValue& json : layers) {
            allowOnly(json, {"name", "color", "visible", "locked", "recipe", "role"});
            m_project.layers.push_back({static_cast<LayerId>(m_project.layers.size()), json["name"].text(),
                                        readColour(json["color"]), json["visible"].booleanOr(true),
                                        json["locked"].booleanOr(false)});
            if (json["role"].isPresent()) {
                m_project.layers.back().role = readKeyword(json["role"], roleKeywords);
            }
        }
        // Only now, since a recipe may start from a later layer.
        for (std::size_t index = 0; index < layers.size(); ++index) {
            if (const JsonValue json = layers[index]["recipe"]; json.isPresent()) {
                const Recipe recipe = readWholeRecipe(json);
                if (recipe != forAnySheet(recipe)) {
                    json.reject(
                        QObject::tr("free of floors, shapes and collision images, which belong to a sheet"));
                }
                m_project.layers[index].recipe = recipe;
            }
        }
        if (m_project.hasCircularLayers()) {
            m_root["layers"].reject(QObject::tr("free of layers that start from themselves"));
        }
    }

    QString fromFolder(QString path) const { return pathFrom(m_folder, path.replace('\\', '/')); }

    QString readPath(const JsonValue& json) const { return fromFolder(json.text()); }

    LayerId layerNamed(const QString& name, const JsonValue& place) const {
        const Layer* layer = m_project.layerNamed(name);
        if (layer == nullptr) {
            place.reject(QObject::tr("for a layer that is listed under \"layers\""));
        }
        return layer->id;
    }

    template <typename Value>
    std::map<LayerId, Value> readByLayer(const JsonValue& json, Value (*read)(const JsonValue&)) const {
        std::map<LayerId, Value> values;
        for (const auto& [name, value] : json.members()) {
            values[layerNamed(name, value)] = read(value);
        }
        return values;
    }

    void readShapesOfSheet(const JsonValue& json, SheetEntry& sheet) const {
        sheet.overhangs = json["overhang"].booleanOr(false);
        sheet.slices = readByLayer(json["slices"], readNameSet);
        sheet.shapes = readByLayer(json["shapes"], readSharedShapes);
        for (const auto& [animation, shapes] : json["animation_shapes"].members()) {
            sheet.animationShapes[animation] = readByLayer(shapes, readSharedShapes);
        }
        sheet.tidyShapes();
    }

    Recipe readRecipe(const JsonValue& json, const SheetEntry& sheet) const {
        return recipeFrom(json,
                          {.layer = [this](const JsonValue& name) { return layerNamed(name.text(), name); },
                           .frame = [&](const JsonValue& id) { return readFrameReference(id, sheet); },
                           .path = [this](const JsonValue& path) { return readPath(path); }});
    }

    /// For a place that has nothing to inherit from.
    Recipe readWholeRecipe(const JsonValue& json) const {
        Recipe recipe = readRecipe(json, {});
        if (recipe.inherited) {
            json["inherits"].reject(QObject::tr("left out, since there is no recipe above this one"));
        }
        return recipe;
    }

    Recipes readRecipes(const JsonValue& json, const SheetEntry& sheet) const {
        Recipes recipes;
        for (const auto& [name, recipe] : json.members()) {
            recipes[layerNamed(name, recipe)] = readRecipe(recipe, sheet);
        }
        return recipes;
    }

    std::set<AcceptedFault> readAccepted(const JsonValue& json) const {
        std::set<AcceptedFault> accepted;
        for (const auto& [layer, faults] : json.members()) {
            for (const auto& [word, list] : faults.members()) {
                const std::optional<MaskFault> fault = findKeyword(maskFaultKeywords, word);
                if (!fault) {
                    list.reject(QObject::tr("under one of %1").arg(listKeywords(maskFaultKeywords)));
                }
                for (const JsonValue& art : list.elements()) {
                    accepted.insert({layerNamed(layer, faults), *fault, readFingerprint(art)});
                }
            }
        }
        return accepted;
    }

    FrameNotes readNotes(const JsonValue& json, const SheetEntry& sheet) const {
        FrameNotes notes;
        notes.edits = readByLayer(json["edits"], readEdits);
        notes.shapes = readByLayer(json["shapes"], readFrameShapes);
        notes.tidy();
        for (const auto& [name, place] : json["points"].members()) {
            notes.points[name] = readPlace(place);
        }
        notes.recipes = readRecipes(json["recipes"], sheet);
        if (json["pivot"].isPresent()) {
            notes.pivot = readPlace(json["pivot"]);
        }
        notes.tags = tagsFrom(json["tags"]);
        return notes;
    }

    SourceReference readSource(const JsonValue& json) const {
        const std::vector<JsonValue> paths =
            json["source"].isArray() ? json["source"].elements() : std::vector{json["source"]};
        if (paths.empty()) {
            json["source"].reject(QObject::tr("a path or a list of paths"));
        }
        SourceReference source{{}, json["part"].textOr({})};
        for (const JsonValue& path : paths) {
            source.paths.append(readPath(path));
        }
        for (const auto& [missing, replacement] : json["located"].members()) {
            source.replacements[fromFolder(missing)] = readPath(replacement);
        }
        return source;
    }

    MapEntry readMap(const JsonValue& json) const {
        allowOnly(json, {"name", "source", "part", "located", "collides", "omitted_tilesets", "decided",
                         "sides", "shared_tilesets"});
        MapEntry map;
        map.name = json["name"].text();
        map.source = readSource(json);
        for (const auto& [name, choice] : json["collides"].members()) {
            map.choices[layerNamed(name, choice)] = choiceFrom(choice);
        }
        map.omittedTilesets = readNameSet(json["omitted_tilesets"]);
        for (const auto& [path, id] : json["decided"].members()) {
            map.decidedLayers[path] = id.integer();
        }
        map.sides = sidesFrom(json["sides"]);
        for (const auto& [tileset, name] : json["shared_tilesets"].members()) {
            const auto sheet = std::ranges::find(m_project.sheets, name.text(), &SheetEntry::name);
            if (sheet == m_project.sheets.end()) {
                name.reject(QObject::tr("a sheet that is listed under \"sheets\""));
            }
            map.sharedTilesets[tileset] = sheet->id;
        }
        return map;
    }

    SheetEntry readSheet(const JsonValue& json) const {
        allowOnly(json,
                  {"name", "source", "part", "located", "grid", "islands", "masks_from", "recipes",
                   "animations", "frames", "accepted", "overhang", "slices", "shapes", "animation_shapes"});
        SheetEntry sheet;
        sheet.name = json["name"].text();
        sheet.source = readSource(json);
        if (json["grid"].isPresent()) {
            sheet.slicing = {Slicing::Kind::Grid, readGrid(json["grid"])};
        } else if (json["islands"].isObject()) {
            sheet.slicing = {Slicing::Kind::Islands, {}, readWholeRecipe(json["islands"])};
        } else if (json["islands"].booleanOr(false)) {
            sheet.slicing.kind = Slicing::Kind::Islands;
        }
        readFrames(json["frames"], sheet.frames,
                   [&](const JsonValue& entry) { return readNotes(entry, sheet); });
        sheet.recipes = readRecipes(json["recipes"], sheet);
        for (const JsonValue& animation : json["animations"].elements()) {
            sheet.animations.push_back(readAnimation(animation, sheet));
        }
        readShapesOfSheet(json, sheet);
        sheet.acceptedFaults = readAccepted(json["accepted"]);
        if (hasCircularLayers(sheet, m_project.layerRecipes())) {
            json["recipes"].reject(QObject::tr("free of layers that start from themselves"));
        }
        sheet.dropUnusedFrames();
        return sheet;
    }

    void linkSheets(const std::vector<JsonValue>& list) {
        QHash<QString, SheetId> byName;
        for (const SheetEntry& sheet : m_project.sheets) {
            byName.insert(sheet.name, sheet.id);
        }
        const QString expected =
            QObject::tr("another sheet, and one that does not take its masks from this one");
        // The sheets of a project that was just read have their places as ids.
        const auto modelOf = [this](SheetId id) {
            return m_project.sheets[static_cast<std::size_t>(id)].masksFrom;
        };
        for (int index = 0; index < std::ssize(list); ++index) {
            if (const JsonValue json = list[index]["masks_from"]; json.isPresent()) {
                if (!byName.contains(json.text())) {
                    json.reject(expected);
                }
                m_project.sheets.change(
                    SheetId{index}, [&](SheetEntry& sheet) { sheet.masksFrom = byName.value(json.text()); });
            }
        }
        for (int index = 0; index < std::ssize(list); ++index) {
            int length = 0;
            for (std::optional<SheetId> link = modelOf(SheetId{index}); link; link = modelOf(*link)) {
                if (link == SheetId{index}) {
                    list[index]["masks_from"].reject(expected);
                }
                // Masks are made by recursion along the chain.
                if (++length > limits::nesting) {
                    list[index]["masks_from"].reject(
                        QObject::tr("the start of a chain that ends within %1 sheets").arg(limits::nesting));
                }
            }
        }
    }

    ExportTarget readExport(const JsonValue& json) const {
        allowOnly(json, {"path", "format", "options"});
        ExportTarget target{readPath(json["path"]), json["format"].text()};
        for (const auto& [name, value] : json["options"].members()) {
            target.options[QString(name).replace('_', '-')] =
                value.isText() ? value.text() : QString::number(value.number());
        }
        return target;
    }

    QString m_path;
    QDir m_folder;
    JsonValue m_root;
    Project m_project;
};

} // namespace

bool isProjectFile(const QString& path) {
    if (path.endsWith(".hmproj", Qt::CaseInsensitive)) {
        return true;
    }
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    const QByteArray start = file.read(4096);
    if (!startsLikeJsonObject(start)) {
        // The marks of a merge may stand before the first brace.
        return start.startsWith("<<<<<<<") && start.contains("\"hitmask-project\"");
    }
    // A formatter that sorts keys puts the exports before the format.
    const Result<FileData> whole = readFile(path);
    return whole && outermostText(*whole, "format") == "hitmask-project";
}

Result<Project> parseProject(const FileData& file) {
    return attempt(file.path, [&] { return ProjectReader(file).read(); });
}

} // namespace hitmask::app
