#include "model/levels/known_tags.hpp"

namespace hitmask::app {

namespace {

void collectTags(std::set<TagTest>& known, const Tags& tags) {
    std::ranges::copy(testsOf(tags), std::inserter(known, known.end()));
}

} // namespace

std::vector<TagTest> tagsIn(const Sheet& sheet) {
    std::set<TagTest> known;
    for (const auto& tagged : sheet.art->tags) {
        collectTags(known, sheet.tags(tagged.first));
    }
    sheet.frames.forEach(
        [&](FrameId, const FrameRecord& record) { collectTags(known, overlaid({}, record.notes.tags)); });
    if (sheet.art->shapes) {
        for (const auto& shape : *sheet.art->shapes) {
            collectTags(known, shape.second.tags);
        }
    }
    return {known.begin(), known.end()};
}

std::vector<TagTest> tagsIn(const Snapshot& snapshot) {
    std::set<TagTest> known;
    const auto add = [&](const std::vector<TagTest>& tests) { known.insert(tests.begin(), tests.end()); };
    for (const Sheet& sheet : snapshot.sheets) {
        add(tagsIn(sheet));
    }
    for (const TileMap& map : snapshot.maps) {
        for (const MapLayer& layer : map.content->layers) {
            add(tagsIn(layer));
        }
    }
    return {known.begin(), known.end()};
}

std::vector<TagTest> tagsIn(const MapLayer& layer) {
    std::set<TagTest> known;
    for (const TileUse& object : layer.tileObjects) {
        collectTags(known, object.tags);
    }
    for (const TaggedShape& shape : layer.shapes) {
        collectTags(known, shape.tags);
    }
    for (const IntGridValue& value : layer.intGridValues) {
        collectTags(known, layer.tagsOfValue(value.value));
    }
    return {known.begin(), known.end()};
}

} // namespace hitmask::app
