#include "formats/export/json_export.hpp"

#include "formats/export/hitmask_export.hpp"
#include "formats/json/json_output.hpp"
#include "model/base/colour.hpp"
#include "model/polygons/map_outlines.hpp"
#include "model/polygons/pieces.hpp"
#include "model/polygons/rectangle_cover.hpp"

#include <unordered_map>

namespace hitmask::app {
namespace {

using MaskEncoder = std::function<Json(const Bitmap&)>;

template <typename Make>
Json listUpTo(std::uint32_t count, Make make) {
    Json list = Json::array();
    for (std::uint32_t index = 0; index < count; ++index) {
        list.push_back(make(index));
    }
    return list;
}

Json rectJson(Rect rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

Json ringJson(const QPolygon& ring) {
    Json numbers = Json::array();
    for (const QPoint point : ring) {
        numbers.push_back(point.x());
        numbers.push_back(point.y());
    }
    return numbers;
}

void addProperties(Json& json, const std::vector<Property>& properties) {
    for (const Property& property : properties) {
        json["properties"][property.name] = property.text;
    }
}

void addSides(Json& json, Sides sides) {
    const hm_sides plain = sides.plain();
    const MapSides all = {plain.left, plain.top, plain.right, plain.bottom};
    const bool areOpen = std::ranges::all_of(all, [](hm_side side) { return side == HM_SIDE_OPEN; });
    for (std::size_t side = 0; side < all.size() && !areOpen; ++side) {
        json["sides"][sideNames.at(side)] = keywordOf(sideKeywords, all.at(side));
    }
}

Json pixelsJson(const Bitmap& mask) {
    return listUpTo(mask.height(), [&](int y) {
        std::string row(mask.width(), '.');
        for (int x = 0; x < mask.width(); ++x) {
            row[x] = mask.get(x, y) ? '#' : '.';
        }
        return row;
    });
}

Json outlineJson(const Shape& shape) {
    return {{"outline", ringJson(shape.outline)}, {"holes", listOf(shape.holes, ringJson)}};
}

Json shapesJson(const Bitmap& mask, double maxError) {
    return {{"outlines", listOf(shapesOf(mask, maxError), outlineJson)},
            {"convex", listOf(convexPieces(mask, maxError), ringJson)},
            {"rectangles", listOf(rectangleCover(mask), [](QRect rect) { return rectJson(toCore(rect)); })}};
}

class MaskFileTranscript {
public:
    MaskFileTranscript(const Snapshot& snapshot, const QString& path, const Progress& progress,
                       MaskEncoder encode)
        : m_file(
              maskFileOf(orThrow(hitmaskBytes(snapshot, path, progress,
                                              [this](Piles tiles) { m_tiles.push_back(std::move(tiles)); })),
                         path)),
          m_encode(std::move(encode)) {}

    /// Gives each layer of a map its `outlines` too.
    void outlineMapsWith(std::function<std::vector<Shape>(MapView)> outline) {
        m_outline = std::move(outline);
    }

    QByteArray textAfter(Json opening) const {
        opening["layers"] = listUpTo(m_file.layer_count(), [&](std::uint32_t layer) {
            Json json = {{"name", m_file.layer_name(layer)},
                         {"color", colourName(m_file.layer_color(layer))}};
            if (m_file.layer_role(layer) != Role::solid) {
                json["role"] = keywordOf(roleKeywords, m_file.layer_role(layer));
            }
            return json;
        });
        opening["sheets"] = listUpTo(m_file.sheet_count(), [&](std::uint32_t index) { return sheet(index); });
        opening["maps"] = listUpTo(m_file.map_count(), [&](std::uint32_t index) { return map(index); });
        return jsonText(opening);
    }

private:
    Json sheet(std::uint32_t sheet) const {
        const auto frameAt = [&](std::uint32_t index) { return frame(sheet, index); };
        const auto animationAt = [&](std::uint32_t index) {
            const hitmask::Animation animation = m_file.animation(sheet, index);
            return Json{
                {"name", animation.name},
                {"loops", animation.loops},
                {"frames", listOf(animation.steps, [](AnimationStep step) { return step.frame; })},
                {"durations", listOf(animation.steps, [](AnimationStep step) { return step.duration; })}};
        };
        return {{"name", m_file.sheet_name(sheet)},
                {"frames", listUpTo(m_file.frame_count(sheet), frameAt)},
                {"animations", listUpTo(m_file.animation_count(sheet), animationAt)}};
    }

    Json frame(std::uint32_t sheet, std::uint32_t frame) const {
        const Vector pivot = m_file.frame_pivot(sheet, frame);
        const auto maskOn = [&](std::uint32_t layer) {
            return m_encode(m_file.mask(sheet, frame, layer).to_bitmap());
        };
        Json json = {{"name", m_file.frame_name(sheet, frame)},
                     {"width", m_file.mask(sheet, frame).width()},
                     {"height", m_file.mask(sheet, frame).height()},
                     {"pivot", QPointF(pivot.x, pivot.y)},
                     {"duration", m_file.frame_duration(sheet, frame)},
                     {"masks", listUpTo(m_file.layer_count(), maskOn)}};
        addProperties(json, m_file.frame_properties(sheet, frame));
        addCharacter(json, sheet, frame);
        return json;
    }

    void addCharacter(Json& json, std::uint32_t sheet, std::uint32_t frame) const {
        for (std::uint32_t layer = 0; layer < m_file.layer_count(); ++layer) {
            if (const Placed<MaskView> whole = m_file.whole_mask(sheet, frame, layer);
                whole.shape.handle() != m_file.mask(sheet, frame, layer).handle()) {
                json["whole_masks"].push_back({{"layer", layer},
                                               {"at", toQt(whole.offset)},
                                               {"mask", m_encode(whole.shape.to_bitmap())}});
            }
            for (const NamedShape& shape : m_file.shapes(sheet, frame, layer)) {
                json["shapes"].push_back({{"layer", layer},
                                          {"name", shape.name},
                                          {"kind", keywordOf(shapeKindKeywords, shape.kind)},
                                          {"bounds", rectJson(shape.bounds)}});
            }
        }
        for (const NamedPoint& point : m_file.points(sheet, frame)) {
            json["points"][point.name] = QPointF(point.at.x, point.at.y);
        }
    }

    Json map(std::uint32_t map) const {
        const auto layerAt = [&](std::uint32_t layer) {
            Json json = mapLayer(m_file.map(map, layer));
            if (m_outline) {
                json["outlines"] = listOf(m_outline(m_file.map(map, layer)), outlineJson);
            }
            addSides(json, m_file.map(map, layer).sides());
            if (!m_tiles.empty()) {
                addTiles(json, m_tiles[map * m_file.layer_count() + layer],
                         m_file.map(map, layer).layout().grid);
            }
            return json;
        };
        Json json = {{"name", m_file.map_name(map)}, {"extent", rectJson(m_file.map(map).extent())}};
        if (const QPoint place = toQt(m_file.map_place(map)); !place.isNull()) {
            json["place"] = place;
        }
        json["layers"] = listUpTo(m_file.layer_count(), layerAt);
        return json;
    }

    /// Top first. The last has no mask, since it makes whatever is left of the cell's.
    Json stack(const Piles& tiles, std::uint32_t top) const {
        Json list = Json::array();
        for (std::uint32_t number = top; number != 0; number = tiles.piles[number - 1].below) {
            const Pile& pile = tiles.piles[number - 1];
            const Origin& origin = tiles.origins[pile.origin];
            Json json = origin.sheet != HM_NO_INDEX ? Json{{"sheet", origin.sheet}, {"frame", origin.frame}}
                                                    : Json::object();
            addProperties(json, origin.properties);
            if (pile.below != 0) {
                json["mask"] = m_encode(tiles.pieces[pile.piece]);
            }
            list.push_back(std::move(json));
        }
        return list;
    }

    void addTiles(Json& json, const Piles& tiles, Rect grid) const {
        Json stacks = Json::array();
        std::unordered_map<std::uint32_t, int> indices = {{0, -1}};
        json["tiles"] = listUpTo(grid.height, [&](int row) {
            return listUpTo(grid.width, [&](int column) {
                const QPoint cell(grid.x + column - tiles.grid.x, grid.y + row - tiles.grid.y);
                const std::uint32_t top =
                    tiles.cells.at(std::size_t{1} * cell.y() * tiles.grid.width + cell.x());
                const auto [entry, isNew] = indices.try_emplace(top, static_cast<int>(stacks.size()));
                if (isNew) {
                    stacks.push_back(stack(tiles, top));
                }
                return entry->second;
            });
        });
        json["stacks"] = std::move(stacks);
    }

    Json mapLayer(MapView map) const {
        const MapLayout layout = map.layout();
        Json masks = Json::array();
        std::unordered_map<const hm_mask*, int> indices = {{nullptr, -1}};
        Json cells = listUpTo(layout.grid.height, [&](int row) {
            return listUpTo(layout.grid.width, [&](int column) {
                const MaskView cell = map.cell(layout.grid.x + column, layout.grid.y + row);
                const auto [entry, isNew] =
                    indices.try_emplace(cell.handle(), static_cast<int>(masks.size()));
                if (isNew) {
                    masks.push_back(m_encode(cell.to_bitmap()));
                }
                return entry->second;
            });
        });
        return {{"cell_width", layout.cell_width},
                {"cell_height", layout.cell_height},
                {"grid", rectJson(layout.grid)},
                {"cells", std::move(cells)},
                {"masks", std::move(masks)}};
    }

    /// Of each map, layer by layer. They are filled in while `m_file` is made.
    std::vector<Piles> m_tiles;
    File m_file;
    MaskEncoder m_encode;
    std::function<std::vector<Shape>(MapView)> m_outline;
};

} // namespace

std::vector<FileData> renderPixelJson(const Snapshot& snapshot, const ExportTarget& target,
                                      const Progress& progress) {
    const MaskFileTranscript transcript(snapshot, target.path, progress, pixelsJson);
    return {{target.path, transcript.textAfter({{"format", "hitmask-pixels"}, {"version", 1}})}};
}

std::vector<FileData> renderShapeJson(const Snapshot& snapshot, const ExportTarget& target,
                                      const Progress& progress) {
    const double maxError = chosenMaxError(target);
    MaskFileTranscript transcript(snapshot, target.path, progress,
                                  [&](const Bitmap& mask) { return shapesJson(mask, maxError); });
    if (outlinesOption.valueIn(target) == "merged") {
        transcript.outlineMapsWith([&](MapView map) { return mergedOutlines(map, maxError, progress); });
    }
    return {{target.path,
             transcript.textAfter({{"format", "hitmask-shapes"}, {"version", 1}, {"max_error", maxError}})}};
}

} // namespace hitmask::app
