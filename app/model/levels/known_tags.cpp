#include "model/levels/known_tags.hpp"

namespace hitmask::app {

namespace {

class TagCollector {
public:
    void add(const Tags& tags) {
        for (const TagTest& test : testsOf(tags)) {
            m_tags.emplace(test.key, test.value);
        }
    }

    std::vector<TagTest> list() const {
        std::vector<TagTest> tests;
        tests.reserve(m_tags.size());
        for (const auto& [key, value] : m_tags) {
            tests.push_back({key, value});
        }
        return tests;
    }

private:
    std::set<std::pair<QString, QString>> m_tags;
};

} // namespace

std::vector<TagTest> tagsIn(const Sheet& sheet) {
    TagCollector collector;
    for (const auto& tagged : sheet.art->tags) {
        collector.add(sheet.tags(tagged.first));
    }
    sheet.frames.forEach(
        [&](FrameId, const FrameRecord& record) { collector.add(overlaid({}, record.notes.tags)); });
    if (sheet.art->shapes) {
        for (const auto& shape : *sheet.art->shapes) {
            collector.add(shape.second.tags);
        }
    }
    return collector.list();
}

std::vector<TagTest> tagsIn(const Snapshot& snapshot) {
    TagCollector collector;
    const auto add = [&](const std::vector<TagTest>& tests) {
        for (const TagTest& test : tests) {
            collector.add({{test.key, test.value}});
        }
    };
    for (const Sheet& sheet : snapshot.sheets) {
        add(tagsIn(sheet));
    }
    for (const TileMap& map : snapshot.maps) {
        for (const MapLayer& layer : map.content->layers) {
            add(tagsIn(layer));
        }
    }
    return collector.list();
}

std::vector<TagTest> tagsIn(const MapLayer& layer) {
    TagCollector collector;
    for (const TileUse& object : layer.tileObjects) {
        collector.add(object.tags);
    }
    for (const TaggedShape& shape : layer.shapes) {
        collector.add(shape.tags);
    }
    for (const IntGridValue& value : layer.intGridValues) {
        collector.add(layer.tagsOfValue(value.value));
    }
    return collector.list();
}

} // namespace hitmask::app
