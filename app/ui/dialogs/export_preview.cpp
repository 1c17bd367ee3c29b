#include "ui/dialogs/export_preview.hpp"

#include "editing/commands/export_list.hpp"
#include "formats/export/exporting.hpp"
#include "model/masks/map_baking.hpp"
#include "model/masks/mask_generator.hpp"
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
    m_job.start(
        [snapshot = m_editor.snapshot(), id = sheet.id, layer = leadingLayerOf(m_editor, m_target).id,
         error](const Progress& progress) {
            MaskGenerator generator(snapshot, *snapshot.sheet(id), layer, progress);
            int total = 0;
            int most = 0;
            for (int frame = 0; frame < snapshot.sheet(id)->frameCount(); ++frame) {
                const int count = vertexCount(shapesOf(generator.whole(frame).bitmap, error));
                total += count;
                most = std::max(most, count);
            }
            const QString counts = tr("%1 vertices, at most %2 in a frame").arg(total).arg(most);
            const bool isAll = snapshot.sheets.size() == 1 && snapshot.project.layers.size() == 1;
            return isAll ? counts
                         : tr(R"("%1" on "%2": %3)")
                               .arg(snapshot.sheet(id)->name, snapshot.project.layer(layer)->name, counts);
        },
        [this](const Result<QString>& text) { emit counted(text ? *text : text.error().cause); });
}

std::optional<ShownMask> ExportPreview::maskIn(const QRect& area) const {
    const Sheet* sheet = shownSheet();
    if (sheet == nullptr) {
        return std::nullopt;
    }
    const Layer& layer = leadingLayerOf(m_editor, m_target);
    return ShownMask{m_editor.masks.masksIn(*sheet, layer.id, area), layer.colour};
}

void ExportPreview::paintOverArt(QPainter& painter, const QRect& area) const {
    const Sheet* sheet = shownSheet();
    if (sheet == nullptr) {
        return;
    }
    paintFrameGrid(painter, *sheet->art, area, withAlpha(palette().color(QPalette::Text), 70));
    if (const std::optional<double> error = maxError()) {
        paintSheetShapes(painter, m_editor.masks, *sheet, leadingLayerOf(m_editor, m_target).id, area,
                         *error);
    }
}

} // namespace hitmask::app
