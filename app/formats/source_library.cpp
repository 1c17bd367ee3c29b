#include "formats/source_library.hpp"

#include "model/follow_art.hpp"

#include <QObject>

#include <algorithm>

namespace hitmask::app {

Result<Source> SourceLibrary::read(const QStringList& paths) {
    Result<Source> source = importSource(paths);
    Entry& entry = m_entries[paths];
    if (source) {
        entry = {*source, std::nullopt};
    } else {
        entry.failure = source.error();
    }
    return source;
}

void SourceLibrary::refresh(const QStringList& changedFiles) {
    const auto hasChanged = [&](const QString& file) { return changedFiles.contains(file); };
    for (const auto& [paths, entry] : m_entries) {
        if (entry.failure || std::ranges::any_of(entry.source.files, hasChanged)) {
            static_cast<void>(read(paths));
        }
    }
}

LoadedArt SourceLibrary::artOf(const SourceReference& reference) {
    if (!m_entries.contains(reference.paths)) {
        static_cast<void>(read(reference.paths));
    }
    const Entry& entry = m_entries.at(reference.paths);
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

void SourceLibrary::attach(Project& project) {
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
    const auto add = [&](const QStringList& paths) {
        files += paths;
        if (const auto found = m_entries.find(paths); found != m_entries.end()) {
            files += found->second.source.files;
        }
    };
    for (const Sheet& sheet : project.sheets) {
        add(sheet.source.paths);
        for (const auto& entry : sheet.maskImages) {
            add({entry.first});
        }
    }
    files.sort();
    files.removeDuplicates();
    return files;
}

Result<std::vector<SheetId>> addSource(Project& project, const QStringList& paths, const Source& source,
                                       const SourceSettings& settings, LayerId layer) {
    Project changed = project;
    std::vector<SheetId> added;
    for (const SharedArt& art : source.sheets) {
        Sheet sheet;
        sheet.name = art->name;
        sheet.source = {paths, source.sheets.size() > 1 ? art->name : QString()};
        sheet.slicing = settings.slicing;
        followArt(sheet, {art, std::nullopt});
        if (sheet.slicingFailure) {
            return *sheet.slicingFailure;
        }
        Recipe& recipe = sheet.recipes[layer] = settings.recipe;
        recipe.keepsEdges = recipe.keepsEdges || art->isTileset;
        if (!recipe.floorFrames.empty() && !sheet.hasFrame(recipe.floorFrames.back())) {
            return Error{paths.value(0),
                         QObject::tr("It has no frame %1 to take as floor.").arg(recipe.floorFrames.back()),
                         QObject::tr("Its frames are 0 to %1.").arg(sheet.frameCount() - 1)};
        }
        added.push_back(addSheet(changed, std::move(sheet)));
    }
    project = std::move(changed);
    return added;
}

} // namespace hitmask::app
