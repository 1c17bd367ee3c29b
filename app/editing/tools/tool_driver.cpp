#include "editing/tools/tool_driver.hpp"

#include "editing/tools/tile_selection.hpp"
#include "model/base/limits.hpp"
#include "model/snapshot/placed_tiles.hpp"

namespace hitmask::app {

ToolDriver::ToolDriver(Editor& editor) : m_editor(editor) {
    // An undo, or any other edit, takes the draft away.
    connect(&editor.document, &Document::settled, this, &ToolDriver::cancel);
    connect(&editor.workspace, &Workspace::sheetChanged, this, [this] { m_lastPixel.reset(); });
    connect(&editor.workspace, &Workspace::changed, this, [this] {
        const Target before = std::exchange(m_target, target());
        if (before != m_target) {
            cancel();
        }
        if (std::get<SharedMap>(before) != std::get<SharedMap>(m_target)) {
            m_lastPixel.reset();
        }
    });
}

ToolDriver::Target ToolDriver::target() const {
    const Workspace& workspace = m_editor.workspace;
    if (workspace.showsLevel()) {
        return {workspace.toolOptions().tool, workspace.layer().id, nullptr, {}, workspace.map()->content};
    }
    return {workspace.toolOptions().tool, workspace.layer().id,
            workspace.sheet() != nullptr ? workspace.sheet()->art : nullptr, workspace.stageRect(), nullptr};
}

const Tool& ToolDriver::toolFor(Qt::KeyboardModifiers modifiers) const {
    return toolWithId(modifiers.testFlag(Qt::AltModifier) ? ToolId::Picker
                                                          : m_editor.workspace.toolOptions().tool);
}

Pointer ToolDriver::confined(Pointer pointer) const {
    // Far off the sheet, shapes would need more pixels than a bitmap can have.
    constexpr int levelSide = 4096;
    const QPointF corner = m_levelStart ? *m_levelStart - QPointF(levelSide, levelSide) / 2 : QPointF();
    const QSize size =
        m_levelStart ? QSize(levelSide, levelSide) : m_editor.workspace.sheet()->art->image.size();
    const auto confine = [](double position, int length) {
        const double room = std::clamp((limits::imageSide - length) / 2 - ToolOptions::largestBrush, 0, 1024);
        return std::clamp(position, -room, length + room - 0.5);
    };
    const QPointF position = m_toSheet.map(pointer.position) - corner;
    pointer.position =
        corner + QPointF(confine(position.x(), size.width()), confine(position.y(), size.height()));
    pointer.isOnLevel = m_levelStart.has_value();
    pointer.isSecondary = m_isSecondary;
    const bool isNear =
        m_lastPixel && (!m_levelStart || (*m_lastPixel - pointer.pixel()).manhattanLength() < levelSide);
    pointer.previous = isNear ? m_lastPixel : std::nullopt;
    return pointer;
}

void ToolDriver::press(Pointer pointer) {
    if (isBusy()) {
        // The other button backs out, as in other pixel editors.
        if (pointer.isSecondary != m_isSecondary) {
            cancel();
        } else if (m_gesture->press(confined(pointer))) {
            finish();
        }
        return;
    }
    if (!m_editor.workspace.frame()) {
        return;
    }
    m_isSecondary = pointer.isSecondary;
    m_levelStart.reset();
    m_toSheet.reset();
    if (m_editor.workspace.showsLevel()) {
        beginOnLevel(toolFor(pointer.modifiers), pointer);
    } else {
        beginOnSheet(toolFor(pointer.modifiers), confined(pointer));
    }
    m_target = target();
    move(pointer);
}

void ToolDriver::beginOnSheet(const Tool& tool, const Pointer& pointer) {
    const std::optional<int> frame = m_editor.workspace.frameOnStage(pointer.pixel());
    // The other tools work on the selected frames, or on the selection itself.
    if (frame &&
        (tool.traits.testFlag(ToolTrait::Paints) || tool.id == ToolId::Select || tool.id == ToolId::Pivot)) {
        m_editor.workspace.setFrame(*frame);
    }
    m_gesture = tool.begin(m_editor, pointer);
}

void ToolDriver::beginOnLevel(const Tool& tool, const Pointer& pointer) {
    Workspace& workspace = m_editor.workspace;
    if (tool.id == ToolId::Select || tool.id == ToolId::Frames) {
        m_levelStart = pointer.position;
        m_gesture = beginTileSelection(m_editor, confined(pointer));
        return;
    }
    const std::optional<PlacedTile> tile =
        tileAt(m_editor.snapshot(), *workspace.map(), workspace.layer().id, pointer.pixel(),
               tool.traits.testFlag(ToolTrait::Paints) ? TileChoice::Colliding : TileChoice::Seen);
    if (tile) {
        const std::optional<QPoint> last = m_lastPixel;
        workspace.selectTiles(tile->sheet, {tile->frame});
        m_lastPixel = last;
    }
    if (tool.traits.testFlag(ToolTrait::Brush)) {
        m_levelStart = pointer.position;
    } else if (tile) {
        const QPoint corner = workspace.sheet()->frameRect(tile->frame).topLeft();
        m_toSheet = tile->transform.inverted() * QTransform::fromTranslate(corner.x(), corner.y());
    } else {
        emit m_editor.notice(tr("There is no tile there."));
        return;
    }
    m_gesture = tool.begin(m_editor, confined(pointer));
}

void ToolDriver::move(Pointer pointer) {
    if (isBusy()) {
        pointer = confined(pointer);
        m_gesture->move(pointer);
        m_lastPixel = pointer.pixel();
    }
}

void ToolDriver::release() {
    if (isBusy() && m_gesture->release()) {
        finish();
    }
}

void ToolDriver::finish() {
    if (const std::unique_ptr<Gesture> gesture = std::move(m_gesture)) {
        gesture->finish();
    }
}

void ToolDriver::cancel() {
    if (const std::unique_ptr<Gesture> gesture = std::move(m_gesture)) {
        m_editor.document.dropDraft();
        gesture->cancel();
    }
}

} // namespace hitmask::app
