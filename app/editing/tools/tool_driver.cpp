#include "editing/tools/tool_driver.hpp"

#include "model/base/limits.hpp"

namespace hitmask::app {

ToolDriver::ToolDriver(Editor& editor) : m_editor(editor) {
    // An undo, or any other edit, takes the draft away.
    connect(&editor.document, &Document::settled, this, &ToolDriver::cancel);
    connect(&editor.workspace, &Workspace::sheetChanged, this, [this] { m_lastPixel.reset(); });
    connect(&editor.workspace, &Workspace::changed, this, [this] {
        if (isBusy() && target() != m_target) {
            cancel();
        }
    });
}

ToolDriver::Target ToolDriver::target() const {
    const Workspace& workspace = m_editor.workspace;
    return {workspace.toolOptions().tool, workspace.layer().id,
            workspace.sheet() != nullptr ? workspace.sheet()->art : nullptr, workspace.stageRect()};
}

const Tool& ToolDriver::toolFor(Qt::KeyboardModifiers modifiers) const {
    return toolWithId(modifiers.testFlag(Qt::AltModifier) ? ToolId::Picker
                                                          : m_editor.workspace.toolOptions().tool);
}

Pointer ToolDriver::confined(Pointer pointer) const {
    // Far off the sheet, shapes would need more pixels than a bitmap can have.
    const QSize size = m_editor.workspace.sheet()->art->image.size();
    const auto confine = [](double position, int length) {
        const double room = std::clamp((limits::imageSide - length) / 2 - ToolOptions::largestBrush, 0, 1024);
        return std::clamp(position, -room, length + room - 0.5);
    };
    pointer.position = {confine(pointer.position.x(), size.width()),
                        confine(pointer.position.y(), size.height())};
    pointer.isSecondary = m_isSecondary;
    pointer.previous = m_lastPixel;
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
    pointer = confined(pointer);
    const Tool& tool = toolFor(pointer.modifiers);
    const std::optional<int> frame = m_editor.workspace.frameOnStage(pointer.pixel());
    // The other tools work on the selected frames, or on the selection itself.
    if (frame &&
        (tool.traits.testFlag(ToolTrait::Paints) || tool.id == ToolId::Select || tool.id == ToolId::Pivot)) {
        m_editor.workspace.setFrame(*frame);
    }
    m_target = target();
    m_gesture = tool.begin(m_editor, pointer);
    move(pointer);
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
