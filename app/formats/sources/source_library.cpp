#include "formats/sources/source_library.hpp"

#include "formats/import/source_files.hpp"
#include "model/snapshot/follow_art.hpp"

#include <QDateTime>
#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace hitmask::app {
namespace {

/// Where a sheet of a source is read from: a map's tileset may have a file of its own.
SourceReference referenceOf(const Art& art, const QStringList& paths, const Source& source) {
    SourceReference reference{paths, source.sheets.size() > 1 || !source.maps.empty() ? art.name : QString()};
    for (const SharedMap& map : source.maps) {
        const auto found = std::ranges::find(map->tilesets, art.name, &MapTileset::name);
        if (found != map->tilesets.end()) {
            reference = found->source;
            break;
        }
    }
    reference.replacements = source.replacements;
    return reference;
}

Result<Sheet> sheetOf(const SharedArt& art, const SourceReference& reference, const SourceSettings& settings,
                      LayerId layer) {
    Sheet sheet;
    sheet.name = art->name;
    sheet.source = reference;
    sheet.slicing = settings.slicing;
    followArt(sheet, {art, std::nullopt});
    if (sheet.slicingFailure) {
        return *sheet.slicingFailure;
    }
    Recipe& recipe = sheet.recipes[layer] = settings.recipe;
    recipe.keepsEdges = recipe.keepsEdges || art->isTileset;
    if (!recipe.floorFrames.empty() && !sheet.hasFrame(recipe.floorFrames.back())) {
        return Error{reference.paths.value(0),
                     QObject::tr("It has no frame %1 to take as floor.").arg(recipe.floorFrames.back()),
                     QObject::tr("Its frames are 0 to %1.").arg(sheet.frameCount() - 1)};
    }
    return sheet;
}

void addMapsOfSource(Project& project, const QStringList& paths, const Source& source,
                     const SourceSettings& settings, LayerId layer) {
    for (const SharedMap& content : source.maps) {
        // A Tiled map is named after its file, and must still be found when that is renamed.
        const bool isNamedByFile =
            source.maps.size() == 1 && content->name == QFileInfo(paths.value(0)).completeBaseName();
        MapEntry map;
        map.name = content->name;
        map.source = {paths, isNamedByFile ? QString() : content->name, source.replacements};
        map.content = content;
        if (settings.mapChoice) {
            map.choices[layer] = *settings.mapChoice;
        }
        const auto known = std::ranges::find_if(
            project.maps, [&](const MapEntry& other) { return other.source.isSamePart(map.source); });
        if (known == project.maps.end()) {
            addMap(project, std::move(map));
        } else {
            known->omittedTilesets.clear();
        }
    }
}

/// The sheet of a tileset that has moved to another folder, or out of the map into a file of its own.
Sheet* sheetLeftBehind(Project& project, const MapEntry& map, const MapTileset& tileset) {
    const auto found = std::ranges::find_if(project.sheets, [&](const Sheet& sheet) {
        const QFileInfo file(sheet.source.paths.value(0));
        const bool hasMoved =
            file.fileName() == QFileInfo(tileset.source.paths.value(0)).fileName() && !file.exists();
        const bool wasEmbedded = sheet.source.paths == map.source.paths && sheet.source.part == tileset.name;
        return ((hasMoved && sheet.source.part == tileset.source.part) || wasEmbedded);
    });
    return found == project.sheets.end() ? nullptr : &*found;
}

/// A new tileset is treated like the map's others, as far as their recipes can apply to it.
std::map<LayerId, Recipe> recipesForNewTileset(const Project& project, const MapEntry& map, const Art& art) {
    const Recipe usual{.keepsEdges = true};
    for (const MapTileset& tileset : map.content->tilesets) {
        if (const Sheet* sibling = project.sheetFrom(tileset.source)) {
            std::map<LayerId, Recipe> recipes = sibling->recipes;
            for (auto& [layer, recipe] : recipes) {
                if (!recipe.floorFrames.empty() || !recipe.maskImage.isEmpty() ||
                    !recipe.artLayer.isEmpty()) {
                    recipe = usual;
                } else if (recipe.rule == Rule::Shapes && !art.shapes) {
                    recipe.rule = Rule::None;
                }
            }
            return recipes;
        }
    }
    return {{project.layers.front().id, usual}};
}

} // namespace

Result<Source> SourceLibrary::read(const QStringList& paths, const Replacements& replacements) {
    const auto started = std::chrono::steady_clock::now();
    SourceFiles files(replacements);
    Result<Source> source = importSource(paths, files);
    Entry& entry = m_entries[{paths, replacements}];
    if (source) {
        entry = {*source, std::nullopt};
        // A tileset in a file of its own has an entry of its own, however many maps use it.
        std::erase_if(entry.source.sheets,
                      [&](const SharedArt& art) { return referenceOf(*art, paths, *source).paths != paths; });
    } else {
        entry.failure = source.error();
        entry.source.files += files.touched();
        entry.source.files.removeDuplicates();
    }
    entry.readAt = started;
    return source;
}

void SourceLibrary::merge(const SourceLibrary& copy) {
    for (const auto& [key, entry] : copy.m_entries) {
        if (Entry& own = m_entries[key]; entry.readAt > own.readAt) {
            own = entry;
        }
    }
}

void SourceLibrary::refresh(const QStringList& changedFiles) {
    const QSet<QString> changed(changedFiles.begin(), changedFiles.end());
    const auto hasChanged = [&](const QString& file) { return changed.contains(file); };
    for (const auto& [key, entry] : m_entries) {
        if (entry.failure || std::ranges::any_of(entry.source.files, hasChanged)) {
            static_cast<void>(read(key.first, key.second));
        }
    }
}

const SourceLibrary::Entry& SourceLibrary::entryFor(const SourceReference& reference) {
    const Key key(reference.paths, reference.replacements);
    if (!m_entries.contains(key)) {
        static_cast<void>(read(reference.paths, reference.replacements));
    }
    return m_entries.at(key);
}

LoadedArt SourceLibrary::artOf(const SourceReference& reference) {
    const Entry& entry = entryFor(reference);
    for (const SharedArt& art : entry.source.sheets) {
        if (reference.part.isEmpty() || art->name == reference.part) {
            return {art, entry.failure};
        }
    }
    return {nullptr, entry.failure.value_or(
                         Error{reference.paths.value(0),
                               QObject::tr("It no longer has a sheet named \"%1\".").arg(reference.part),
                               QObject::tr("Restore it, or remove the sheet from the project.")})};
}

void SourceLibrary::attachMap(Project& project, MapEntry& map) {
    const Entry& entry = entryFor(map.source);
    const auto found = std::ranges::find_if(entry.source.maps, [&](const SharedMap& content) {
        return map.source.part.isEmpty() || content->name == map.source.part;
    });
    map.failure = entry.failure;
    if (found == entry.source.maps.end()) {
        map.failure = entry.failure.value_or(
            Error{map.source.paths.value(0), QObject::tr("It no longer has the map \"%1\".").arg(map.name),
                  QObject::tr("Restore it, or remove the map from the project.")});
        return;
    }
    map.content = *found;
    for (const MapTileset& tileset : map.content->tilesets) {
        if (project.sheetFrom(tileset.source) != nullptr || map.omittedTilesets.contains(tileset.name)) {
            continue;
        }
        Sheet sheet;
        sheet.name = tileset.name;
        sheet.source = {tileset.source.paths, tileset.source.part, map.source.replacements};
        if (Sheet* former = sheetLeftBehind(project, map, tileset)) {
            former->source = sheet.source;
            continue;
        }
        const SharedArt art = artOf(sheet.source).art;
        sheet.recipes = recipesForNewTileset(project, map, art ? *art : *sheet.art);
        addSheet(project, std::move(sheet));
    }
}

void SourceLibrary::attach(Project& project) {
    for (MapEntry& map : project.maps) {
        attachMap(project, map);
    }
    for (Sheet& sheet : project.sheets) {
        followArt(sheet, artOf(sheet.source));
        sheet.maskImages.clear();
        sheet.forEachRecipe([&](LayerId, const Recipe& recipe) {
            if (!recipe.maskImage.isEmpty()) {
                sheet.maskImages[recipe.maskImage] = artOf({{recipe.maskImage}});
            }
        });
    }
}

QStringList SourceLibrary::filesOf(const Project& project) const {
    QStringList files;
    const auto add = [&](const SourceReference& reference) {
        files += reference.paths;
        if (const auto found = m_entries.find({reference.paths, reference.replacements});
            found != m_entries.end()) {
            files += found->second.source.files;
        }
    };
    for (const Sheet& sheet : project.sheets) {
        add(sheet.source);
        for (const auto& entry : sheet.maskImages) {
            add({{entry.first}});
        }
    }
    for (const MapEntry& map : project.maps) {
        add(map.source);
    }
    files.sort();
    files.removeDuplicates();
    return files;
}

QStringList SourceLibrary::outdatedFiles() const {
    QStringList files;
    for (const auto& [key, entry] : m_entries) {
        const auto age =
            std::chrono::floor<std::chrono::milliseconds>(std::chrono::steady_clock::now() - entry.readAt);
        const QDateTime readAt = QDateTime::currentDateTimeUtc().addMSecs(-age.count());
        std::ranges::copy_if(entry.source.files, std::back_inserter(files), [&](const QString& file) {
            return QFileInfo(file).metadataChangeTime() > readAt;
        });
    }
    return files;
}

Result<std::vector<SheetId>> addSource(Project& project, const QStringList& paths, const Source& source,
                                       const SourceSettings& settings, LayerId layer) {
    const bool someHaveShapes = std::ranges::any_of(
        source.sheets, [](const SharedArt& art) { return static_cast<bool>(art->shapes); });
    Project changed = project;
    std::vector<SheetId> added;
    for (const SharedArt& art : source.sheets) {
        const SourceReference reference = referenceOf(*art, paths, source);
        if (const Sheet* known = art->isTileset ? changed.sheetFrom(reference) : nullptr) {
            added.push_back(known->id);
            continue;
        }
        Result<Sheet> sheet = sheetOf(art, reference, settings, layer);
        if (!sheet) {
            return sheet.error();
        }
        if (settings.recipe.rule == Rule::Shapes && someHaveShapes && !art->shapes) {
            sheet->recipes[layer].rule = Rule::None;
        }
        added.push_back(addSheet(changed, std::move(*sheet)));
    }
    addMapsOfSource(changed, paths, source, settings, layer);
    project = std::move(changed);
    return added;
}

} // namespace hitmask::app
