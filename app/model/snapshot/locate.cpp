#include "model/snapshot/locate.hpp"

#include <algorithm>

namespace hitmask::app {

void locateFile(Project& project, const QString& missing, const QString& replacement) {
    const auto replace = [&](SourceReference& source, const Failure& failure) {
        if (failure && failure->missing == missing && !source.paths.contains(missing)) {
            source.replacements[missing] = replacement;
        }
    };
    for (Sheet& sheet : project.sheets) {
        replace(sheet.source, sheet.original.failure);
        sheet.changeEachRecipe([&](Recipe& recipe) {
            if (recipe.maskImage == missing) {
                recipe.maskImage = replacement;
            }
        });
    }
    for (MapEntry& map : project.maps) {
        replace(map.source, map.failure);
    }
    repointSource(project, missing, replacement);
}

void repointSource(Project& project, const QString& from, const QString& to) {
    const auto repoint = [&](SourceReference& source) {
        std::replace(source.paths.begin(), source.paths.end(), from, to);
    };
    for (Sheet& sheet : project.sheets) {
        repoint(sheet.source);
    }
    for (MapEntry& map : project.maps) {
        repoint(map.source);
    }
}

} // namespace hitmask::app
