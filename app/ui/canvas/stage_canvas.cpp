#include "ui/canvas/stage_canvas.hpp"

#include "editing/commands/floating_selection.hpp"
#include "editing/stage_pixels.hpp"
#include "editing/tools/character_tools.hpp"
#include "editing/tools/stroke.hpp"
#include "ui/canvas/arrow_keys.hpp"
#include "ui/canvas/frame_painter.hpp"
#include "ui/canvas/level_marks.hpp"
#include "ui/canvas/mask_painting.hpp"
#include "ui/canvas/pixel_painting.hpp"
#include "ui/canvas/sheet_painter.hpp"
#include "ui/look/theme.hpp"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>

namespace hitmask::app {

namespace {

Qt::CursorShape cursorFor(Qt::Edges edges, bool isMirrored) {
    const bool isAcross = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool isDown = edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (isAcross && isDown) {
        return (edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge)) != isMirrored
                   ? Qt::SizeFDiagCursor
                   : Qt::SizeBDiagCursor;
    }
    return isAcross ? Qt::SizeHorCursor : isDown ? Qt::SizeVerCursor : Qt::SizeAllCursor;
}

} // namespace

StageCanvas::StageCanvas(Editor& editor, ToolDriver& tools, FrameScene& frame, const LevelScene& level,
                         const PlayTest& play)
    : m_editor(editor), m_tools(tools), m_frame(frame), m_level(level), m_play(play),
      m_opponent(editor, frame, *this) {
    setAccessibleName(tr("Canvas"));
    setRestingCursor(Qt::CrossCursor);
    connect(&editor.document, &Document::opened, this, [this] {
        m_viewpoints.clear();
        m_shown.reset();
    });
    connect(&editor.workspace, &Workspace::changed, this, &StageCanvas::followWorkspace);
    connect(&editor.document, &Document::settled, this, qOverload<>(&QWidget::update));
    connect(&editor.document, &Document::changed, this, [this] {
        // What these tools place lies anywhere round its frame.
        if (const ToolId tool = m_editor.workspace.toolOptions().tool;
            tool == ToolId::Shape || toolWithId(tool).traits.testFlag(ToolTrait::Places)) {
            update();
        }
    });
    connect(&editor.masks, &MaskStore::changed, this, [this](SheetId sheet, const QRect& area) {
        const Workspace& workspace = m_editor.workspace;
        if (!workspace.showsLevel() && workspace.sheet() != nullptr && workspace.sheet()->id == sheet) {
            updateScene(workspace.sheet()->overhangs ? area + (QMargins() + limits::overhang) : area);
        }
    });
    connect(&frame, &FrameScene::changed, this, qOverload<>(&QWidget::update));
    connect(&frame, &FrameScene::rearranged, this, [this] {
        if (m_editor.workspace.showsFrame()) {
            fit();
        }
    });
    connect(&editor.workspace, &Workspace::frameChosen, this, [this] {
        // What the user clicked here is in view, and must not move from under the mouse.
        if ((QApplication::mouseButtons() == Qt::NoButton || !hasFocus()) &&
            m_editor.workspace.view() != StageView::Frame && !m_editor.workspace.showsLevel()) {
            reveal(m_editor.workspace.sheet()->frameRect(*m_editor.workspace.frame()));
        }
    });
    connect(&level, &LevelScene::changed, this, qOverload<>(&QWidget::update));
    connect(&m_picture, &LevelPicture::changed, this, qOverload<>(&QWidget::update));
    connect(&play, &PlayTest::changed, this, qOverload<>(&QWidget::update));
    connect(&play, &PlayTest::dropped, this, &StageCanvas::lookAtHero);
    connect(&play, &PlayTest::moved, this, &StageCanvas::followHero);
}

void StageCanvas::followWorkspace() {
    update();
    const Workspace& workspace = m_editor.workspace;
    const Sheet* sheet = workspace.sheet();
    const TileMap* map = m_level.map();
    if (sheet == nullptr && map == nullptr) {
        return;
    }
    const bool showsFrame = workspace.showsFrame();
    const int frame = showsFrame ? *workspace.frame() : 0;
    const Subject subject =
        map != nullptr
            ? Subject(StageView::Map, static_cast<int>(map->id), map->source.paths, 0, 0)
            : Subject(showsFrame ? StageView::Frame : StageView::Sheet, static_cast<int>(sheet->id),
                      sheet->source.paths, sheet->art->image.width(), sheet->art->image.height());
    if (subject == m_shown && frame == m_anchorFrame) {
        return;
    }
    if (m_shown) {
        m_viewpoints[*m_shown] = viewpoint();
        m_viewpoints[*m_shown].middle -= m_anchor;
    }
    m_shown = subject;
    m_anchorFrame = frame;
    m_anchor = showsFrame ? QPointF(workspace.frameCorner() + sheet->anchor(frame)) : QPointF();
    Viewpoint next = m_viewpoints[subject];
    next.middle += m_anchor;
    setViewpoint(next);
}

void StageCanvas::lookAtHero() {
    // A game shows a few dozen cells across.
    constexpr int cellsInView = 28;
    const double least =
        std::max(1, qRound(1.0 * width() / (cellsInView * m_level.map()->content->cell.width())));
    if (zoom() < least) {
        setZoom(least);
    }
    followHero();
}

void StageCanvas::followHero() {
    const Walker& walker = *m_play.walker();
    follow(QRectF(walker.bounds()).center(), artRect() | walker.bounds());
    updateScene(m_hero);
    m_hero = {walker.position(), sizeOf(m_play.body().mask)};
    updateScene(m_hero);
}

QRect StageCanvas::artRect() const {
    const Workspace& workspace = m_editor.workspace;
    return m_level.map() != nullptr ? m_level.map()->content->extent
           : workspace.showsFrame() ? wholeMaskOnStage(m_editor, workspace.layer().id).rect()
                                    : workspace.stageRect();
}

QRect StageCanvas::sceneRect() const {
    return m_editor.workspace.showsFrame() ? m_frame.extent() : artRect();
}

void StageCanvas::zoomToSelection() {
    const Workspace& workspace = m_editor.workspace;
    if (const TileMap* map = m_level.map()) {
        // The selected tile that is nearest to the middle of the view.
        std::optional<QRect> nearest;
        const auto distanceOf = [middle = visibleArea().center()](const QRect& box) {
            return (box.center() - middle).manhattanLength();
        };
        forEachPlacedTile(m_editor.snapshot(), *map, workspace.layer().id, wholeLevel(*map->content),
                          [&](const PlacedTile& tile) {
                              if (tile.sheet == workspace.sheet()->id && workspace.isSelected(tile.frame)) {
                                  const QRect box = tile.transform.mapRect(
                                      QRect(QPoint(), workspace.sheet()->frameRect(tile.frame).size()));
                                  nearest =
                                      nearest && distanceOf(*nearest) <= distanceOf(box) ? nearest : box;
                              }
                          });
        zoomTo(nearest ? nearest->marginsAdded(QMargins() + nearest->width()) : artRect());
    } else if (workspace.marquee()) {
        zoomTo(m_frame.sheetToStage().mapRect(QRectF(workspace.marquee()->rect)).toRect());
    } else if (workspace.showsFrame()) {
        zoomTo(m_frame.sheetToStage().mapRect(QRectF(artRect())).toRect());
    } else {
        QRect area;
        for (const int frame : workspace.selectedFrames()) {
            area |= workspace.sheet()->frameRect(frame);
        }
        zoomTo(area);
    }
}

Stencil StageCanvas::tipAtMouse() const {
    const ToolOptions& options = m_editor.workspace.toolOptions();
    const ToolTraits traits = toolWithId(options.tool).traits;
    if (!m_hovered || !traits.testFlag(ToolTrait::Paints) || !m_editor.workspace.frame()) {
        return {};
    }
    const bool usesBrush =
        traits.testFlag(ToolTrait::Brush) && !(traits.testFlag(ToolTrait::Filling) && options.fillsShapes);
    return placedBy(m_frame.sheetToStage(),
                    usesBrush ? brushTip(options, *m_hovered) : Stencil::filled({*m_hovered, *m_hovered}));
}

void StageCanvas::paintScene(QPainter& painter, const QRect& area) {
    const Workspace& workspace = m_editor.workspace;
    if (const TileMap* map = m_level.map()) {
        m_picture.paint(
            painter, area,
            {m_editor.snapshot(), *map, m_level.baked(), workspace.layer().id, workspace.viewOptions()},
            palette());
        if (!m_play.isPlaying() &&
            !toolWithId(workspace.toolOptions().tool).traits.testFlag(ToolTrait::Paints)) {
            paintSelectedTiles(painter, withRoomForLines(painter, area), m_editor);
        }
        paintHero(painter, m_play);
        paintSnags(painter, m_play.snags());
    } else if (workspace.showsFrame()) {
        paintFrameView(painter, area, m_editor, m_frame, palette());
    } else {
        paintSheetView(painter, area, m_editor, palette());
    }
    const Stencil tip = tipAtMouse();
    paintOutline(painter, tip, Qt::black, 3);
    paintOutline(painter, tip, Qt::white);
}

void StageCanvas::paintOverlay(QPainter& painter) {
    if (m_editor.workspace.sheet() != nullptr && !m_editor.workspace.frame() && m_level.map() == nullptr) {
        painter.setPen(palette().color(roles::muted));
        painter.drawText(
            rect(), Qt::AlignCenter,
            tr("This sheet's art cannot be read. Its edits are safe.\nThe Problems panel says more."));
    }
}

Pointer StageCanvas::pointerOf(const QMouseEvent& event) const {
    constexpr double handleReach = 7;
    return {.position = m_frame.sheetToStage().map(toScene(event.position())),
            .isSecondary = event.button() == Qt::RightButton,
            .modifiers = event.modifiers(),
            .grabDistance = handleReach / zoom()};
}

Qt::CursorShape StageCanvas::cursorAt(const QMouseEvent& event) const {
    const Workspace& workspace = m_editor.workspace;
    const Pointer pointer = pointerOf(event);
    const ToolId tool = m_tools.toolFor(event.modifiers()).id;
    if (m_opponent.isDragging() || (!m_tools.isBusy() && m_opponent.wouldGrab(event.position(), pointer))) {
        return m_opponent.isDragging() ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
    }
    if (const std::optional<ShapeGrip> grip = tool == ToolId::Shape && !workspace.showsLevel()
                                                  ? shapeGripAt(workspace, pointer)
                                                  : std::nullopt) {
        return cursorFor(grip->edges, m_frame.sheetToStage().m11() < 0);
    }
    if (tool == ToolId::Select && workspace.marquee() &&
        workspace.marquee()->rect.contains(pointer.pixel())) {
        return Qt::SizeAllCursor;
    }
    return tool == ToolId::Frames || tool == ToolId::Floor || snagAt(event.position()) != nullptr
               ? Qt::PointingHandCursor
               : Qt::CrossCursor;
}

void StageCanvas::hover(std::optional<QPoint> pixel) {
    if (pixel != m_hovered) {
        updateScene(tipAtMouse().rect());
        m_hovered = pixel;
        updateScene(tipAtMouse().rect());
        emit hoverChanged();
    }
}

const Snag* StageCanvas::snagAt(QPointF widgetPosition) const {
    const auto found = std::ranges::find_if(m_play.snags(), [&](const Snag& snag) {
        return markOfSnag(toWidget(snag.pixel + QPointF(0.5, 0.5))).contains(widgetPosition);
    });
    return found != m_play.snags().end() && !m_tools.isBusy() ? &*found : nullptr;
}

void StageCanvas::selectUnder(QPoint pixel) {
    Workspace& workspace = m_editor.workspace;
    if (m_level.map() == nullptr) {
        if (const std::optional<int> frame = workspace.frameOnStage(pixel); frame && !workspace.marquee()) {
            workspace.setFrame(*frame);
        }
        return;
    }
    const std::optional<PlacedTile> tile =
        tileAt(m_editor.snapshot(), *m_level.map(), workspace.layer().id, pixel, TileChoice::Seen);
    if (!tile) {
        workspace.deselect();
    } else if (workspace.isOnMap() || tile->sheet != workspace.sheet()->id ||
               !workspace.isSelected(tile->frame)) {
        workspace.selectTiles(tile->sheet, {tile->frame});
    }
}

void StageCanvas::pointerPressed(const QMouseEvent& event) {
    const Pointer pointer = pointerOf(event);
    const Tool& tool = m_tools.toolFor(event.modifiers());
    const bool usesRightButton = tool.traits.testAnyFlags(ToolTraits(ToolTrait::Paints) | ToolTrait::Places);
    if (const Snag* snag = snagAt(event.position()); snag != nullptr && !pointer.isSecondary) {
        emit snagClicked(Snag(*snag));
    } else if (!m_tools.isBusy() && m_opponent.wouldGrab(event.position(), pointer)) {
        stopFitting();
        m_opponent.begin(event.position());
    } else if (!pointer.isSecondary || m_tools.isBusy() ||
               (usesRightButton && !pointer.holds(Qt::ControlModifier))) {
        m_pressOffArt = pointer.isSecondary && !m_tools.isBusy() && !artRect().contains(pointer.pixel()) &&
                        tool.id != ToolId::Point;
        m_tools.press(pointer);
    } else {
        selectUnder(pointer.pixel());
        emit menuWanted(event.position().toPoint());
    }
}

void StageCanvas::pointerMoved(const QMouseEvent& event) {
    const Pointer pointer = pointerOf(event);
    m_pressOffArt = m_pressOffArt && !artRect().contains(pointer.pixel());
    m_opponent.move(event.position(), event.modifiers());
    m_tools.move(pointer);
    hover(pointer.pixel());
    setRestingCursor(cursorAt(event));
}

void StageCanvas::pointerReleased(const QMouseEvent& event) {
    if (std::exchange(m_pressOffArt, false)) {
        m_tools.cancel();
        emit menuWanted(event.position().toPoint());
    }
    m_opponent.end();
    m_tools.release();
}

bool StageCanvas::claimsKey(int key) const {
    const bool ends = key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter;
    return (m_tools.isBusy() || m_editor.workspace.marquee()) && (ends || !arrowStep(key).isNull());
}

bool StageCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && claimsKey(static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    return PixelView::event(event);
}

void StageCanvas::keyPressEvent(QKeyEvent* event) {
    const QPoint step = arrowStep(event->key(), event->modifiers());
    if (!claimsKey(event->key())) {
        PixelView::keyPressEvent(event);
    } else if (m_tools.isBusy()) {
        if (event->key() == Qt::Key_Escape) {
            m_tools.cancel();
        } else if (step.isNull()) {
            m_tools.finish();
        }
    } else if (step.isNull()) {
        m_editor.workspace.setMarquee({});
    } else {
        nudgeMarquee(m_editor, m_frame.sheetToStage().m11() < 0 ? QPoint(-step.x(), step.y()) : step);
    }
}

void StageCanvas::enterEvent(QEnterEvent* /*event*/) {
    // Space and the arrow keys should work without a click first, which would paint. Typing a name goes on.
    if (qobject_cast<QLineEdit*>(QApplication::focusWidget()) == nullptr) {
        setFocus();
    }
}

void StageCanvas::leaveEvent(QEvent* /*event*/) {
    hover(std::nullopt);
}

} // namespace hitmask::app
