#include "model/project/map_entry.hpp"

namespace hitmask::app {

void MapChoice::take(const QString& path, const TagFilter& filter) {
    if (!layers.contains(path)) {
        layers.append(path);
    }
    filters.erase(path);
    if (!filter.isEmpty()) {
        filters[path] = filter;
    }
}

void MapChoice::drop(const QString& path) {
    layers.removeAll(path);
    filters.erase(path);
}

void MapChoice::takeValues(const QString& name, const std::set<int>& values) {
    if (values.empty()) {
        intGrids.erase(name);
    } else {
        intGrids[name] = values;
    }
}

void MapChoice::admit(const QString& path, const TagTest& test) {
    TagFilter filter = filters[path];
    std::erase(filter.except, test);
    if (!layers.contains(path) || !filter.only.empty()) {
        addTests(filter.only, {test});
    }
    take(path, filter);
}

void MapChoice::keepOut(const QString& path, const TagTest& test) {
    TagFilter filter = filters[path];
    if (!layers.contains(path) || filter.only == std::vector{test}) {
        drop(path);
        return;
    }
    if (std::erase(filter.only, test) == 0) {
        addTests(filter.except, {test});
    }
    take(path, filter);
}

} // namespace hitmask::app
