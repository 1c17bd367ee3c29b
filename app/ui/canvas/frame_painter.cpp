#include "ui/canvas/frame_painter.hpp"

#include "editing/stage_pixels.hpp"
#include "ui/canvas/character_marks.hpp"
#include "ui/canvas/mask_painting.hpp"
#include "ui/canvas/pixel_painting.hpp"
#include "ui/canvas/sheet_painter.hpp"
#include "ui/look/theme.hpp"

namespace hitmask::app {

namespace {

class FramePainter {
public:
    FramePainter(QPainter& painter, const QRect& area, const Editor& editor, const FrameScene& scene,
                 const QPalette& palette)
        : m_painter(painter), m_editor(editor), m_workspace(editor.workspace), m_scene(scene),
          m_palette(palette), m_sheet(*m_workspace.sheet()), m_frame(*m_workspace.frame()),
          m_toStage(scene.sheetToStage()), m_area(withRoomForLines(painter, area)),
          m_box(onStage(m_sheet.frameRect(m_frame))), m_opponent(scene.opponent()) {}

    void paint() {
        paintGround();
        if (m_opponent) {
            paintOpponent();
        }
        paintLayers();
        paintCutPixels(m_painter, m_editor, m_toStage);
        if (m_opponent) {
            paintHit();
        }
        paintMarks();
    }

private:
    QRect onStage(const QRect& inSheet) const { return m_toStage.mapRect(QRectF(inSheet)).toRect(); }
    bool showsArt() const { return m_workspace.viewOptions().showsArt(); }
    Stencil wholeMask(LayerId layer) const { return placedBy(m_toStage, wholeMaskOnStage(m_editor, layer)); }

    void paintArt(const Sheet& sheet, int frame, QPoint corner, const QTransform& transform) {
        m_painter.save();
        m_painter.setWorldTransform(transform, true);
        paintImage(m_painter, corner, sheet.art->image, showsArt() ? sheet.frameRect(frame) : QRect());
        m_painter.restore();
    }

    void paintGround() {
        const int floor = m_scene.floor();
        QRect below = m_area;
        below.setTop(std::max(floor, m_area.top()));
        const QColor ink = m_palette.color(QPalette::Text);
        m_painter.fillRect(below.isValid() ? below : QRect(), withAlpha(ink, 10));
        if (m_box.intersects(m_area)) {
            paintChecker(m_painter, m_box & m_area, m_palette);
        }
        paintLines(m_painter, {QLineF(m_area.left(), floor, m_area.right() + 1, floor)}, withAlpha(ink, 110));
    }

    void paintOpponent() {
        const MaskLook look{.groundAlpha = showsArt() ? 60 : 255, .weight = MaskLook::Weight::Thin};
        const QRect area = m_area & (m_opponent->mask.rect() | m_opponent->body);
        const ShownMask mask{m_opponent->mask.within(area),
                             m_editor.project().layer(m_opponent->layer)->colour};
        paintMasked(
            m_painter, area,
            [this] { paintArt(*m_opponent->sheet, m_opponent->frame, {}, m_opponent->toStage); }, {mask},
            look);
    }

    void paintLayers() {
        const ViewOptions& options = m_workspace.viewOptions();
        QRect area = m_box;
        const auto maskOf = [&](LayerId layer) {
            const Stencil whole = wholeMask(layer);
            area |= whole.rect();
            return whole.within(whole.rect() & m_area);
        };
        const ShownMasks masks =
            shownMasks(m_editor.project().layers, m_workspace.layer().id, options, maskOf);
        const auto paintFrame = [&] {
            paintOnionSkin(m_painter, m_editor, m_toStage);
            paintArt(m_sheet, m_frame, m_workspace.frameCorner(), m_toStage);
            paintPixelGrid(m_painter, m_box & m_area, options);
            if (options.showsFrameGrid) {
                paintBox(m_painter, m_box, withAlpha(m_palette.color(QPalette::Text), 70));
            }
        };
        // The veil is for telling the art in a mask from the art outside it. Beside a box it would only dim
        // the character.
        MaskLook look = lookOf(options, m_palette);
        const bool readsArt =
            m_sheet.masksFrom || m_sheet.recipe(m_workspace.layer().id, m_frame).rule != Rule::None;
        look.veil = readsArt ? look.veil : QColor();
        look.veiled = m_box;
        paintMasked(m_painter, area & m_area, paintFrame, masks, look);
    }

    void paintHit() {
        Stencil shared = wholeMask(m_workspace.layer().id);
        shared.intersect(m_opponent->mask);
        paintFill(m_painter, shared.within(shared.rect() & m_area), withAlpha(colours::hit, 220));

        const Sheet& sheet = *m_opponent->sheet;
        paintPivot(m_painter, m_opponent->toStage.map(sheet.pivot(m_opponent->frame)));
        const Unzoomed toWidget(m_painter);
        const QRectF tag = tagOfOpponent(toWidget(m_opponent->body));
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(shared.isEmpty() ? m_palette.color(QPalette::Text) : QColor(colours::hit));
        m_painter.drawRoundedRect(tag, 3, 3);
        m_painter.setPen(shared.isEmpty() ? m_palette.color(QPalette::Window) : QColor(Qt::white));
        m_painter.drawText(tag, Qt::AlignCenter, "B");
    }

    void paintMarks() {
        const ViewOptions& options = m_workspace.viewOptions();
        const Layer& layer = m_workspace.layer();
        if (options.marksHandEdits && layer.isVisible) {
            paintHandEdits(m_painter, m_sheet, layer.id, m_frame, onStage(m_area), m_toStage);
        }
        if (options.showsShapes && layer.isVisible) {
            const Stencil whole = wholeMask(layer.id);
            paintShapes(m_painter, shapesOf(whole.bitmap, shownMaxError(m_editor.project())), whole.origin);
        }
        if (m_sheet.hasChangedArt(m_frame)) {
            paintBox(m_painter, m_box, colours::caution, 2);
        }
        const QPoint corner = m_workspace.frameCorner();
        paintPivot(m_painter, m_toStage.map(corner + m_sheet.pivot(m_frame)));
        paintEditableShapes(m_painter, m_editor, m_toStage);
        const ToolOptions& tool = m_workspace.toolOptions();
        paintPoints(m_painter, m_sheet.points(m_frame),
                    QTransform::fromTranslate(corner.x(), corner.y()) * m_toStage,
                    tool.tool == ToolId::Point ? tool.pointName : QString());
        if (m_workspace.marquee()) {
            paintDashedBox(m_painter, onStage(m_workspace.marquee()->rect), Qt::white, Qt::black);
        }
    }

    QPainter& m_painter;
    const Editor& m_editor;
    const Workspace& m_workspace;
    const FrameScene& m_scene;
    const QPalette& m_palette;
    const Sheet& m_sheet;
    int m_frame;
    QTransform m_toStage;
    QRect m_area;
    QRect m_box;
    std::optional<FrameScene::Opponent> m_opponent;
};

} // namespace

void paintFrameView(QPainter& painter, const QRect& area, const Editor& editor, const FrameScene& scene,
                    const QPalette& palette) {
    FramePainter(painter, area, editor, scene, palette).paint();
}

QRectF tagOfOpponent(const QRectF& body) {
    constexpr QSize size(22, 18);
    return {QPointF(body.center().x() - size.width() / 2.0, body.top() - size.height() - 5).toPoint(), size};
}

} // namespace hitmask::app
