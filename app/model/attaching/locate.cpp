#include "model/attaching/locate.hpp"

#include <algorithm>

namespace hitmask::app {

Project withFileLocated(const Snapshot& snapshot, const QString& missing, const QString& replacement) {
    const auto replace = [&](SourceReference& source, const std::optional<Error>& failure) {
        if (failure && failure->missing == missing && !source.paths.contains(missing)) {
            source.replacements[missing] = replacement;
        }
    };
    Project project = snapshot.project;
    project.sheets.changeEach([&](SheetEntry& sheet) {
        replace(sheet.source, snapshot.sheet(sheet.id)->original.failure);
        sheet.changeEachRecipe([&](Recipe& recipe) {
            if (recipe.maskImage == missing) {
                recipe.maskImage = replacement;
            }
        });
    });
    project.maps.changeEach([&](MapEntry& map) { replace(map.source, snapshot.map(map.id)->failure); });
    repointSource(project, missing, replacement);
    return project;
}

void repointSource(Project& project, const QString& from, const QString& to) {
    const auto repoint = [&](auto& entry) {
        std::replace(entry.source.paths.begin(), entry.source.paths.end(), from, to);
    };
    project.sheets.changeEach(repoint);
    project.maps.changeEach(repoint);
}

} // namespace hitmask::app
