#include "ui/canvas/before_and_after.hpp"

#include "model/edits/changed_art.hpp"
#include "ui/canvas/mask_painting.hpp"
#include "ui/canvas/pixel_painting.hpp"
#include "ui/look/theme.hpp"

namespace hitmask::app {
namespace {

void paintNothing(QPainter& painter, const QRect& box, const QPalette& palette) {
    const QRect cross = box.marginsRemoved(QMargins() + box.width() / 3);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette.color(roles::muted), 1.5));
    painter.drawLine(cross.topLeft(), cross.bottomRight());
    painter.drawLine(cross.bottomLeft(), cross.topRight());
    painter.restore();
}

/// `art.picture` is stretched to `art.size`.
void paintEditsOver(QPainter& painter, const QRect& box, const FormerArt& art, const Project& project,
                    const FrameNotes& notes, const QPalette& palette) {
    painter.fillRect(box, palette.color(roles::checkerEven));
    if (art.picture.isNull() || art.size.isEmpty()) {
        paintNothing(painter, box, palette);
        return;
    }
    const QRect frame(QPoint(), art.size);
    painter.save();
    const double scale = zoomToFit(painter, box, art.size);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !art.isExact || scale < 1);
    painter.drawImage(frame, art.picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    for (const auto& [layer, edits] : notes.edits) {
        Stencil added{emptyBitmap(art.size)};
        edits.applyTo(added, frame);
        Stencil erased = edits.painted(frame);
        erased.subtract(added);
        paintRegion(painter, erased, colours::hit, 80);
        paintRegion(painter, added, project.layer(layer)->colour, 130);
    }
    painter.restore();
}

} // namespace

void paintEditsBefore(QPainter& painter, const QRect& box, const Project& project, const Sheet& sheet,
                      FrameId id, const QPalette& palette) {
    paintEditsOver(painter, box, formerArtOf(sheet, id), project, sheet.frames.find(id)->notes, palette);
}

void paintEditsAfter(QPainter& painter, const QRect& box, const Project& project, const Sheet& sheet,
                     FrameId id, int frame, const QPalette& palette) {
    const QRect rect = sheet.hasFrame(frame) ? sheet.frameRect(frame) : QRect();
    const FormerArt art{rect.isEmpty() ? QImage() : sheet.art->image.copy(rect), rect.size(), true};
    paintEditsOver(painter, box, art, project, sheet.frames.find(id)->notes, palette);
}

} // namespace hitmask::app
