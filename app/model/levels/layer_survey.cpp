#include "model/levels/layer_survey.hpp"

#include "model/snapshot/placed_tiles.hpp"

namespace hitmask::app {
namespace {

class LayerSurveyor {
public:
    LayerSurveyor(const Snapshot& snapshot, const TileMap& map) : m_sheets(snapshot.sheetsOf(map)) {}

    void add(const MapLayer& layer, LayerSurvey& survey) {
        const QPointF across = layer.lattice.columnStep;
        const QPointF down = layer.lattice.rowStep;
        const double cellArea = std::abs(across.x() * down.y() - across.y() * down.x());
        for (const TileGrid& plane : layer.planes) {
            for (const auto& [value, count] : tally(plane)) {
                addTile(layer.uses[value - 1], count, survey);
                const bool counts = &plane == &layer.planes.front() && layer.kind == MapLayer::Kind::Tiles;
                survey.covered += counts ? cellArea * static_cast<double>(count) : 0;
            }
        }
        for (const TileUse& object : layer.tileObjects) {
            addTile(object, 1, survey);
        }
        for (const TaggedShape& shape : layer.shapes) {
            addTags(shape.tags, survey);
            ++survey.things;
        }
        for (const auto& [value, count] : tally(layer.intGrid)) {
            survey.things += count;
            survey.covered += cellArea * static_cast<double>(count);
            const QString name = layer.tagsOfValue(static_cast<int>(value)).value(classTag);
            survey.hasPlainThings = survey.hasPlainThings || isPlain(meaningOfName(name));
        }
        for (const IntGridValue& each : layer.intGridValues) {
            survey.values[meaningOfName(each.name)].insert(each.value);
        }
    }

private:
    /// What some tags mean, and the filter that picks the things which say so.
    struct Reading {
        Meaning meaning = Meaning::Unknown;
        TagFilter filter = {};
    };

    static bool isPlain(Meaning meaning) { return meaning != Meaning::Platform && !isSpecial(meaning); }

    static std::map<std::uint32_t, std::int64_t> tally(const TileGrid& grid) {
        std::map<std::uint32_t, std::int64_t> counts;
        grid.forEachRow(grid.bounds(), false, [&](std::span<TileGrid::Cell> row) {
            for (const TileGrid::Cell& cell : row) {
                ++counts[cell.value];
            }
        });
        return counts;
    }

    void addTile(const TileUse& use, std::int64_t count, LayerSurvey& survey) {
        if (const Sheet* sheet = m_sheets[use.tileset]; hasTile(sheet, use)) {
            survey.things += count;
            survey.shaped += sheet->art->shapes && sheet->art->shapes->contains(use.ownFrame) ? count : 0;
            survey.tiles[{sheet->id, use.frame}] += count;
            addTags(tagsOfTile(*sheet, use), survey);
        }
    }

    void addTags(const Tags& tags, LayerSurvey& survey) {
        const auto [known, isNew] = m_readings.try_emplace(tagsInWords(tags));
        if (isNew) {
            known->second = readingOf(tags);
        }
        const Reading& reading = known->second;
        survey.hasPlainThings = survey.hasPlainThings || isPlain(reading.meaning);
        if (reading.meaning != Meaning::Unknown) {
            addTests(survey.tagged[reading.meaning], reading.filter.only);
            addTests(survey.exceptions[reading.meaning], reading.filter.except);
        }
    }

    Reading readingOf(const Tags& tags) const {
        const TagMeaning single = meaningOfTags(tags);
        const std::optional<TagFilter> bySides = oneWayBySides(tags);
        if (bySides && !isSpecial(single.meaning) && !isOnWall(bySides->only.front())) {
            return {Meaning::OneWay, *bySides};
        }
        return {single.meaning, {.only = {single.test}}};
    }

    /// Whether a solid tile has the tag too. Keeping the tag out of the solid layer would then take a wall
    /// away.
    bool isOnWall(const TagTest& tag) const {
        const auto isSuchWall = [&](const auto& tile) {
            return tag.matches(tile.second) && !oneWayBySides(tile.second) &&
                   meaningOfTags(tile.second).meaning == Meaning::Collision;
        };
        return std::ranges::any_of(m_sheets, [&](const Sheet* sheet) {
            return sheet != nullptr && std::ranges::any_of(sheet->art->tags, isSuchWall);
        });
    }

    std::vector<const Sheet*> m_sheets;
    std::map<QString, Reading> m_readings;
};

/// Whoever marks some of their collision as "platform" means it to differ from the rest.
void takePlatformsAsOneWay(std::vector<LayerSurvey>& surveys) {
    const auto hasWalls = [](const LayerSurvey& layer) {
        return layer.meaning == Meaning::Collision && layer.hasPlainThings;
    };
    if (std::ranges::none_of(surveys, hasWalls)) {
        return;
    }
    for (LayerSurvey& layer : surveys) {
        if (layer.meaning != Meaning::Collision) {
            continue;
        }
        if (const auto tests = layer.tagged.extract(Meaning::Platform)) {
            addTests(layer.tagged[Meaning::OneWay], tests.mapped());
        }
        if (const auto values = layer.values.extract(Meaning::Platform)) {
            layer.values[Meaning::OneWay].merge(values.mapped());
        }
    }
}

} // namespace

std::vector<LayerSurvey> surveyLayers(const Snapshot& snapshot, const std::vector<const TileMap*>& maps) {
    std::vector<LayerSurvey> surveys;
    for (const TileMap* map : maps) {
        LayerSurveyor surveyor(snapshot, *map);
        const MapContent& content = *map->content;
        for (const MapLayer& layer : content.layers) {
            if (layer.kind == MapLayer::Kind::Image) {
                continue;
            }
            const auto known = std::ranges::find(surveys, layer.path(), &LayerSurvey::path);
            LayerSurvey& survey =
                known != surveys.end()
                    ? *known
                    : surveys.emplace_back(LayerSurvey{layer.path(), layer.kind, meaningOfLayer(layer)});
            survey.isVisible = survey.isVisible || layer.isVisible;
            survey.room += static_cast<double>(content.extent.width()) * content.extent.height() /
                           (content.diamond.isEmpty() ? 1 : 2);
            surveyor.add(layer, survey);
        }
    }
    takePlatformsAsOneWay(surveys);
    return surveys;
}

} // namespace hitmask::app
