#include "formats/export/json_export.hpp"

#include "formats/export/hitmask_export.hpp"
#include "formats/json/json_output.hpp"
#include "model/base/colour.hpp"
#include "model/polygons/pieces.hpp"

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

Json pixelsJson(const Bitmap& mask) {
    return listUpTo(mask.height(), [&](int y) {
        std::string row(mask.width(), '.');
        for (int x = 0; x < mask.width(); ++x) {
            row[x] = mask.get(x, y) ? '#' : '.';
        }
        return row;
    });
}

Json shapesJson(const Bitmap& mask, double maxError) {
    const auto outlineJson = [](const Shape& shape) {
        return Json{{"outline", ringJson(shape.outline)}, {"holes", listOf(shape.holes, ringJson)}};
    };
    return {{"outlines", listOf(shapesOf(mask, maxError), outlineJson)},
            {"convex", listOf(convexPieces(mask, maxError), ringJson)},
            {"rectangles", listOf(rectangleCover(mask), [](QRect rect) { return rectJson(toCore(rect)); })}};
}

class MaskFileTranscript {
public:
    MaskFileTranscript(File file, MaskEncoder encode)
        : m_file(std::move(file)), m_encode(std::move(encode)) {}

    QByteArray textAfter(Json opening) const {
        opening["layers"] = listUpTo(m_file.layer_count(), [&](std::uint32_t layer) {
            return Json{{"name", m_file.layer_name(layer)}, {"color", colourName(m_file.layer_color(layer))}};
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
        return {{"name", m_file.frame_name(sheet, frame)},
                {"width", m_file.mask(sheet, frame).width()},
                {"height", m_file.mask(sheet, frame).height()},
                {"pivot", QPointF(pivot.x, pivot.y)},
                {"duration", m_file.frame_duration(sheet, frame)},
                {"masks", listUpTo(m_file.layer_count(), maskOn)}};
    }

    Json map(std::uint32_t map) const {
        const auto layerAt = [&](std::uint32_t layer) { return mapLayer(m_file.map(map, layer)); };
        return {{"name", m_file.map_name(map)},
                {"extent", rectJson(m_file.map(map).extent())},
                {"layers", listUpTo(m_file.layer_count(), layerAt)}};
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

    File m_file;
    MaskEncoder m_encode;
};

} // namespace

std::vector<FileData> renderPixelJson(const Snapshot& snapshot, const ExportTarget& target,
                                      const Progress& progress) {
    const MaskFileTranscript transcript(
        maskFileOf(orThrow(hitmaskBytes(snapshot, target.path, progress)), target.path), pixelsJson);
    return {{target.path, transcript.textAfter({{"format", "hitmask-pixels"}, {"version", 1}})}};
}

std::vector<FileData> renderShapeJson(const Snapshot& snapshot, const ExportTarget& target,
                                      const Progress& progress) {
    const double maxError = chosenMaxError(target);
    const MaskFileTranscript transcript(
        maskFileOf(orThrow(hitmaskBytes(snapshot, target.path, progress)), target.path),
        [&](const Bitmap& mask) { return shapesJson(mask, maxError); });
    return {{target.path,
             transcript.textAfter({{"format", "hitmask-shapes"}, {"version", 1}, {"max_error", maxError}})}};
}

} // namespace hitmask::app
