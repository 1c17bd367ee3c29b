#include "targets.hpp"

#include "formats/export/exporting.hpp"
#include "formats/import/tiled/tiled_document.hpp"
#include "formats/json/json_output.hpp"
#include "formats/project/project_file.hpp"
#include "formats/sources/adding_sources.hpp"
#include "formats/sources/saving.hpp"
#include "model/art/guesses.hpp"
#include "model/attaching/attaching.hpp"
#include "model/attaching/saved_frames.hpp"
#include "model/levels/level_proposal.hpp"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <algorithm>

namespace hitmask::app {
namespace {

/// A folder of this process's own, with the files that the seeds refer to.
const QDir& workFolder() {
    static const QTemporaryDir temporary;
    static const QDir folder = [] {
        QDir inner(temporary.filePath("game/art"));
        promise(inner.mkpath("."), "a work folder");
        for (const QFileInfo& file : QDir(HITMASK_FUZZ_FOLDER "/beside").entryInfoList(QDir::Files)) {
            promise(QFile::copy(file.filePath(), inner.filePath(file.fileName())), file.filePath());
        }
        return inner;
    }();
    return folder;
}

QString putInput(const QByteArray& input) {
    QFile file(workFolder().filePath("input"));
    promise(file.open(QIODevice::WriteOnly) && file.write(input) == input.size(), "room for the input");
    return file.fileName();
}

bool refuse(const Error& error) {
    promise(!error.file.isEmpty() && !error.cause.isEmpty(), "an error with a file and a cause");
    promise(!error.cause.contains("fault of its own"), "nothing unforeseen to be thrown: " + error.cause);
    return false;
}

/// A few bytes may describe a vast picture or map. That is valid, but would leave no time for other input.
bool isQuickToExport(const Snapshot& snapshot) {
    double pixels = 0;
    for (const Sheet& sheet : snapshot.sheets) {
        pixels += 1.0 * sheet.art->image.width() * sheet.art->image.height() + 256.0 * sheet.frameCount();
    }
    for (const TileMap& map : snapshot.maps) {
        pixels += map.content->bounds().width() * map.content->bounds().height();
    }
    return pixels * static_cast<double>(snapshot.project.layers.size()) < 1 << 20;
}

Result<QByteArray> exported(const Snapshot& snapshot, const ExportTarget& target) {
    const Result<PreparedExports> exports = prepareExports(snapshot, {target}, {});
    return exports ? Result<QByteArray>(exports->outputs.front().file.bytes) : exports.error();
}

bool exportsSoundly(const Snapshot& snapshot) {
    if (!isQuickToExport(snapshot)) {
        return true;
    }
    const Result<QByteArray> bytes = exported(snapshot, {workFolder().filePath("out"), "hitmask"});
    if (!bytes) {
        return refuse(bytes.error());
    }
    promise(File::load(bytes->constData(), bytes->size()).has_value(), "an export that loads");
    return true;
}

/// Lets each part of the sources that a user can choose count for some collision layer.
Snapshot withEverythingChosen(OpenedProject opened) {
    const Snapshot& before = opened.snapshot;
    Project project = before.project;
    const LayerId second = addLayer(project, "second");
    project.sheets.changeEach([&](SheetEntry& sheet) {
        const Art& art = *before.sheet(sheet.id)->art;
        sheet.recipes[second] = {.rule = art.shapes ? Rule::Shapes : Rule::Alpha,
                                 .artLayer = art.layers.empty() ? QString() : art.layers.back().name};
    });
    project.maps.changeEach([&](MapEntry& map) {
        for (const MapLayer& layer : before.map(map.id)->content->layers) {
            map.choices[second].layers.append(layer.path());
            if (layer.kind == MapLayer::Kind::IntGrid) {
                map.choices[second].intGrids[layer.name] = {};
            }
        }
    });
    return attach(project, opened.library, before);
}

Result<OpenedProject> projectOfSource(const QString& path) {
    SourceLibrary library;
    const Result<Source> source = library.read({path});
    if (!source) {
        return source.error();
    }
    Project project = emptyProject();
    if (const auto added = addSource(project, {path}, *source, {}, project.layers[0].id); !added) {
        return added.error();
    }
    return OpenedProject::of(project, library);
}

bool exerciseSource(const QByteArray& input) {
    Result<OpenedProject> opened = projectOfSource(putInput(input));
    if (!opened) {
        return refuse(opened.error());
    }
    const Snapshot snapshot = withEverythingChosen(*opened);
    // Guessing tries every tile size that fits, which on a long picture takes the time of a thousand inputs.
    if (!snapshot.sheets.empty() && QRect(0, 0, 64, 64).contains(snapshot.sheets.front().art->image.rect())) {
        const SharedArt& art = snapshot.sheets.front().art;
        proposeRecipe(*art);
        static_cast<void>(sliced(art, proposeSlicing(*art), "input"));
    }
    const Snapshot proposed = withProposedLevels(opened->snapshot.project, opened->library, {});
    return exportsSoundly(snapshot) && exportsSoundly(proposed);
}

/// Mutation can make a path lead anywhere, and only the work folder is ours to read.
bool staysInWorkFolder(const Project& project) {
    QStringList paths;
    const auto add = [&](const SourceReference& source) {
        paths += source.paths;
        for (const auto& entry : source.replacements) {
            paths.append(entry.second);
        }
    };
    for (const SheetEntry& sheet : project.sheets) {
        add(sheet.source);
        sheet.forEachRecipe([&](LayerId, const Recipe& recipe) { paths.append(recipe.maskImage); });
    }
    for (const MapEntry& map : project.maps) {
        add(map.source);
    }
    return std::ranges::all_of(
        paths, [](const QString& path) { return path.isEmpty() || path.startsWith(workFolder().path()); });
}

bool exerciseProject(const QByteArray& input) {
    const QString path = workFolder().filePath("game.hmproj");
    Result<Project> project = parseProject({path, input});
    if (!project) {
        return refuse(project.error());
    }
    if (!staysInWorkFolder(*project)) {
        return false;
    }
    const Snapshot snapshot = OpenedProject::of(*project).snapshot;
    const Result<Project> reopened = parseProject({path, projectText(projectToSave(snapshot), path)});
    promise(static_cast<bool>(reopened),
            reopened ? QString() : "a saved project that opens: " + reopened.error().text());
    return exportsSoundly(snapshot);
}

/// Any JSON or XML that is read must give a tree that can be written again.
void exerciseText(const QByteArray& input) {
    try {
        const Json tree = parseTiled({"input", input}).tree();
        promise(Json::accept(jsonText(tree).toStdString()), "valid JSON from what was read");
    } catch (const Refusal& failure) {
        refuse(failure.error);
    }
}

bool exportsOnto(const QByteArray& input, const char* format) {
    static const Snapshot snapshot = orThrow(projectOfSource(workFolder().filePath("tiles.tsx"))).snapshot;
    const auto amended = exported(snapshot, {putInput(input), format});
    if (!amended) {
        return refuse(amended.error());
    }
    const auto again = exported(snapshot, {putInput(*amended), format});
    promise(static_cast<bool>(again),
            again ? QString() : "a tileset that stays sound: " + again.error().text());
    promise(*again == *amended, "a second export that changes nothing");
    return true;
}

bool exerciseTilesetExport(const QByteArray& input) {
    exerciseText(input);
    return exportsOnto(input, "tsx");
}

bool exerciseGodotExport(const QByteArray& input) {
    // Mutation can make a texture's path lead anywhere, and only the work folder is ours to read.
    static const QRegularExpression wayOut(R"(path\s*=(?!"(res://)?[\w-]+\.png"))");
    return !QString::fromUtf8(input).contains(wayOut) && exportsOnto(input, "godot");
}

bool exerciseGodotScene(const QByteArray& input) {
    return exportsOnto(input, "godot-scene");
}

} // namespace

void promise(bool holds, const QString& what) {
    if (!holds) {
        qFatal("Expected %s", qUtf8Printable(what));
    }
}

std::span<const FuzzTarget> fuzzTargets() {
    // A source is known by its content, so those targets differ in their seeds alone.
    static constexpr auto table = std::to_array<FuzzTarget>({
        {"atlas-ldtk", exerciseSource},
        {"cocos", exerciseSource},
        {"gif-bmp", exerciseSource},
        {"godot-export", exerciseGodotExport},
        {"godot-scene", exerciseGodotScene},
        {"libgdx", exerciseSource},
        {"mask-file", exerciseMaskFile},
        {"pictures", exerciseSource},
        {"project", exerciseProject},
        {"tiled", exerciseSource},
        {"tileset-export", exerciseTilesetExport},
    });
    return table;
}

} // namespace hitmask::app
