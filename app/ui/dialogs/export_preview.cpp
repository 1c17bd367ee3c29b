#include "ui/dialogs/export_preview.hpp"

#include "editing/commands/export_list.hpp"
#include "formats/export/exporting.hpp"
#include "formats/export/tileset_masks.hpp"
#include "model/masks/map_baking.hpp"
#include "ui/canvas/pixel_painting.hpp"
#include "ui/canvas/sheet_painter.hpp"
#include "ui/look/theme.hpp"

namespace hitmask::app {

ExportPreview::ExportPreview(const Editor& editor)
    : ArtView([this](const QRect& area) { return maskIn(area); },
              [this](QPainter& painter, const QRect& area) { paintOverArt(painter, area); }),
      m_editor(editor) {
    // The art may change on disk, and its masks may still be coming.
    connect(&editor.document, &Document::settled, this, &ExportPreview::refresh);
    connect(&editor.masks, &MaskStore::changed, this, qOverload<>(&QWidget::update));
}

void ExportPreview::showTarget(const ExportTarget& target) {
    m_target = target;
    refresh();
}

const Sheet* ExportPreview::shownSheet() const {
    return takesOption(m_target, mapOption) ? nullptr : leadingSheetOf(m_editor, m_target);
}

std::optional<double> ExportPreview::maxError() const {
    return takesOption(m_target, maxErrorOption) ? std::optional(maxErrorOption.valueIn(m_target).toDouble())
                                                 : std::nullopt;
}

void ExportPreview::refresh() {
    m_job.cancel();
    m_scenery.clear();
    emit counted({});
    const Sheet* sheet = shownSheet();
    showImage(sheet != nullptr ? sheet->art->image : QImage());
    if (takesOption(m_target, mapOption)) {
        showMap();
    } else if (const std::optional<double> error = maxError(); error && sheet != nullptr) {
        countVertices(*sheet, *error);
    }
}

void ExportPreview::showMap() {
    m_job.start(
        [snapshot = m_editor.snapshot(), name = mapOption.valueIn(m_target),
         layer = leadingLayerOf(m_editor, m_target)](const Progress& progress) {
            constexpr int longestShown = 4096;
            const TileMap& entry = *orThrow(chooseMap(snapshot, name, {}));
            const QSize size = entry.content->extent.size();
            const bool isShown = std::max(size.width(), size.height()) <= longestShown;
            const Map map = isShown ? orThrow(bakeMap(snapshot, entry, layer.id, progress)) : Map();
            return imageOf(map.to_bitmap(map.extent()), layer.colour);
        },
        [this](const Result<QImage>& picture) { showImage(picture ? *picture : QImage()); });
}

void ExportPreview::countVertices(const Sheet& sheet, double error) {
    using Outcome = std::pair<QString, std::set<int>>;
    m_job.start(
        [snapshot = m_editor.snapshot(), target = m_target, id = sheet.id,
         layer = leadingLayerOf(m_editor, m_target).id, error](const Progress& progress) {
            const Sheet& shown = *snapshot.sheet(id);
            const auto followsMaps = exporterNamed(target.format)->followsMaps;
            const std::set<int> scenery = followsMaps != nullptr && followsMaps(snapshot, target)
                                              ? TilesetMasks(snapshot, shown, layer, progress).scenery()
                                              : std::set<int>();
            MaskGenerator generator(snapshot, shown, layer, progress);
            int total = 0;
            int most = 0;
            for (int frame = 0; frame < shown.frameCount(); ++frame) {
                const int count =
                    scenery.contains(frame) ? 0 : vertexCount(shapesOf(generator.whole(frame).bitmap, error));
                total += count;
                most = std::max(most, count);
            }
            const QString counts = tr("%1 vertices, at most %2 in a frame").arg(total).arg(most);
            const bool isAll = snapshot.sheets.size() == 1 && snapshot.project.layers.size() == 1;
            const QString& layerName = snapshot.project.layer(layer)->name;
            return Outcome(isAll ? counts : tr(R"("%1" on "%2": %3)").arg(shown.name, layerName, counts),
                           scenery);
        },
        [this](const Result<Outcome>& outcome) {
            m_scenery = outcome ? outcome->second : std::set<int>();
            emit counted(outcome ? outcome->first : outcome.error().cause);
            update();
        });
}

std::optional<ShownMask> ExportPreview::maskIn(const QRect& area) const {
    const Sheet* sheet = shownSheet();
    if (sheet == nullptr) {
        return std::nullopt;
    }
    const Layer& layer = leadingLayerOf(m_editor, m_target);
    Stencil masks = m_editor.masks.masksIn(*sheet, layer.id, area);
    for (const int frame : sheet->art->framesIn(area)) {
        if (m_scenery.contains(frame)) {
            masks.bitmap.fill(toCore(sheet->frameRect(frame).translated(-masks.origin)), false);
        }
    }
    return ShownMask{std::move(masks), layer.colour};
}

void ExportPreview::paintOverArt(QPainter& painter, const QRect& area) const {
    const Sheet* sheet = shownSheet();
    if (sheet == nullptr) {
        return;
    }
    paintFrameGrid(painter, *sheet->art, area, withAlpha(palette().color(QPalette::Text), 70));
    if (const std::optional<double> error = maxError()) {
        std::vector<int> frames = sheet->art->framesIn(area);
        std::erase_if(frames, [this](int frame) { return m_scenery.contains(frame); });
        paintSheetShapes(painter, m_editor.masks, *sheet, leadingLayerOf(m_editor, m_target).id, frames,
                         *error);
    }
}

} // namespace hitmask::app
