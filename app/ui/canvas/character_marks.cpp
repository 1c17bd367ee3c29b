#include "ui/canvas/character_marks.hpp"

#include "editing/stage_pixels.hpp"
#include "editing/tools/character_tools.hpp"
#include "model/masks/mask_generator.hpp"
#include "ui/canvas/mask_painting.hpp"
#include "ui/canvas/pixel_painting.hpp"
#include "ui/look/theme.hpp"

namespace hitmask::app {

namespace {

void paintGhost(QPainter& painter, const Editor& editor, int ghost, QRgb colour, const QTransform& toStage) {
    const Workspace& workspace = editor.workspace;
    const Sheet& sheet = *workspace.sheet();
    const QPoint corner = workspace.frameCorner() + sheet.anchor(*workspace.frame()) - sheet.anchor(ghost);
    painter.save();
    painter.setWorldTransform(toStage, true);
    painter.setOpacity(0.3);
    paintImage(painter, corner, sheet.art->image, sheet.frameRect(ghost));
    painter.restore();
    paintRegion(painter,
                placedBy(toStage, editor.masks.whole(sheet, workspace.layer().id, ghost).moved(corner)),
                colour, 48);
}

void paintLabel(QPainter& painter, QPointF place, const QString& text, bool isCurrent) {
    constexpr int longest = 160;
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, longest);
    const QRectF box(
        place + QPointF(7, -7 - painter.fontMetrics().height()),
        QSizeF(painter.fontMetrics().horizontalAdvance(shown) + 8, painter.fontMetrics().height() + 2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(isCurrent ? QColor(Qt::white) : QColor(0, 0, 0, 190));
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(isCurrent ? Qt::black : Qt::white);
    painter.drawText(box, Qt::AlignCenter, shown);
}

} // namespace

void paintOnionSkin(QPainter& painter, const Editor& editor, const QTransform& toStage) {
    const Workspace& workspace = editor.workspace;
    if (!workspace.viewOptions().showsOnionSkin || !workspace.frame()) {
        return;
    }
    const std::vector<int> frames = workspace.timeline().frames();
    const auto here = static_cast<std::size_t>(workspace.step());
    paintGhost(painter, editor, frames[(here + frames.size() - 1) % frames.size()], colours::hit, toStage);
    paintGhost(painter, editor, frames[(here + 1) % frames.size()], colours::clear, toStage);
}

void paintEditableShapes(QPainter& painter, const Editor& editor, const QTransform& toStage) {
    const Workspace& workspace = editor.workspace;
    if (workspace.toolOptions().tool != ToolId::Shape || !workspace.frame() || !workspace.layer().isVisible) {
        return;
    }
    const QPoint anchor = workspace.frameCorner() + workspace.sheet()->anchor(*workspace.frame());
    const std::optional<FrameShape> selected = workspace.selectedShape();
    const Unzoomed toWidget(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const FrameShape& each : shapesOn(*workspace.sheet(), workspace.layer().id, *workspace.frame())) {
        const QRect rect = toStage.mapRect(QRectF(each.shape.rect.translated(anchor))).toRect();
        const QRectF shown = toWidget(rect);
        const double radius =
            each.shape.kind == ShapeKind::box ? 0 : std::min(shown.width(), shown.height()) / 2;
        const bool isSelected = selected && selected->name == each.name;
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(Qt::white, 1, isSelected ? Qt::SolidLine : Qt::DotLine));
        painter.drawRoundedRect(shown.translated(0.5, 0.5), radius, radius);
        painter.setPen(Qt::black);
        painter.setBrush(Qt::white);
        for (const auto& handle :
             isSelected ? handlesOf(rect) : std::vector<std::pair<Qt::Edges, QPointF>>()) {
            painter.drawRect(QRectF(toWidget(handle.second).toPoint() - QPointF(3.5, 3.5), QSizeF(7, 7)));
        }
    }
}

void paintPoints(QPainter& painter, const std::map<QString, QPointF>& points, const QTransform& toStage,
                 const QString& current) {
    const Unzoomed toWidget(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [name, place] : points) {
        const QPointF shown = toWidget(toStage.map(place));
        painter.setPen(QPen(Qt::black, 1.5));
        painter.setBrush(Qt::white);
        painter.drawPolygon(QPolygonF({{0, -5}, {5, 0}, {0, 5}, {-5, 0}}).translated(shown));
        paintLabel(painter, shown, name, !current.isEmpty() && name == current);
    }
}

void paintCutPixels(QPainter& painter, const Editor& editor, const QTransform& toStage) {
    const Workspace& workspace = editor.workspace;
    const Sheet& sheet = *workspace.sheet();
    const LayerId layer = workspace.layer().id;
    const int frame = *workspace.frame();
    // This generates the frame anew, which is left to frames that are small and may have something to lose.
    constexpr int largestSide = 512;
    const Recipe recipe = sheet.recipe(layer, frame);
    const bool mayBeCut = recipe.grow > 0 || recipe.rule == Rule::Layer ||
                          sheet.edits(layer, frame) != nullptr || mayHaveShapes(sheet, layer, frame);
    if (sheet.overhangs || sheet.art->isTileset || recipe.feet > 0 || !mayBeCut ||
        !workspace.layer().isVisible ||
        std::max(sheet.frameRect(frame).width(), sheet.frameRect(frame).height()) > largestSide) {
        return;
    }
    const Result<Stencil> cut =
        attempt({}, [&] { return pixelsCutOff(editor.snapshot(), sheet, layer, frame); });
    if (cut && !cut->isEmpty()) {
        const Stencil shown = placedBy(toStage, cut->moved(workspace.frameCorner()));
        paintHatched(painter, shown, withAlpha(colours::caution, 170));
    }
}

void paintHandEdits(QPainter& painter, const Sheet& sheet, LayerId layer, int frame, const QRect& area,
                    const QTransform& toStage) {
    const HandEdits* edits = sheet.edits(layer, frame);
    if (edits == nullptr) {
        return;
    }
    const QPoint corner = sheet.frameRect(frame).topLeft();
    const QRect wanted =
        area.translated(-corner) & (sheet.frameArea(frame) | edits->addedBounds()) & sheet.reach(frame);
    Stencil erased = edits->painted(wanted & sheet.frameArea(frame));
    Stencil added = Stencil().within(wanted);
    edits->applyTo(added, sheet.frameArea(frame));
    erased.subtract(added);
    paintFill(painter, placedBy(toStage, added.moved(corner)), withAlpha(colours::clear, 190));
    paintFill(painter, placedBy(toStage, erased.moved(corner)), withAlpha(colours::hit, 130));
}

} // namespace hitmask::app
