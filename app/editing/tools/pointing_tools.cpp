#include "editing/tools/pointing_tools.hpp"

#include "editing/commands/floating_selection.hpp"
#include "editing/commands/recipe_commands.hpp"

namespace hitmask::app {
namespace {

class MarqueeDrag : public Gesture {
public:
    MarqueeDrag(Editor& editor, const Pointer& start)
        : m_workspace(editor.workspace), m_start(start.pixel()) {
        m_workspace.setMarquee({});
    }

    void move(const Pointer& pointer) override {
        // A click that does not move only deselects.
        if (pointer.pixel() != m_start || m_workspace.marquee()) {
            m_workspace.setMarquee(Marquee{QRect::span(m_start, pointer.pixel()) & m_workspace.stageRect()});
        }
    }

    void cancel() override { m_workspace.setMarquee({}); }

private:
    Workspace& m_workspace;
    QPoint m_start;
};

class MarqueeMove : public Gesture {
public:
    MarqueeMove(Editor& editor, const Pointer& start)
        : m_editor(editor), m_before(*editor.workspace.marquee()),
          m_lifted(liftMarquee(editor, start.holds(Qt::ControlModifier))), m_start(start.pixel()) {}

    void move(const Pointer& pointer) override {
        if (pointer.pixel() != m_start || m_editor.document.hasDraft()) {
            FloatingPixels moved = m_lifted;
            moved.pixels.origin += pointer.pixel() - m_start;
            draftFloating(m_editor, std::move(moved));
        }
    }

    void finish() override { m_editor.commitDraft(QObject::tr("Move Selection")); }
    void cancel() override { m_editor.workspace.setMarquee(m_before); }

private:
    Editor& m_editor;
    Marquee m_before;
    FloatingPixels m_lifted;
    QPoint m_start;
};

class FramesDrag : public Gesture {
public:
    FramesDrag(Editor& editor, const Pointer& start) : m_workspace(editor.workspace), m_start(start.pixel()) {
        if (start.holds(Qt::ControlModifier) || start.holds(Qt::ShiftModifier)) {
            const std::optional<int> frame = m_workspace.frameOnStage(m_start);
            m_kept = m_workspace.selectedFrames();
            m_removes = frame && m_workspace.isSelected(*frame);
        }
    }

    void move(const Pointer& pointer) override {
        const std::vector<int> spanned = m_workspace.framesOnStage(QRect::span(m_start, pointer.pixel()));
        std::vector<int> frames = m_kept;
        if (m_removes) {
            std::erase_if(frames, [&](int frame) { return std::ranges::binary_search(spanned, frame); });
        } else {
            frames.insert(frames.end(), spanned.begin(), spanned.end());
        }
        if (frames != m_workspace.selectedFrames() || m_workspace.marquee()) {
            m_workspace.selectFrames(frames);
        }
    }

private:
    Workspace& m_workspace;
    QPoint m_start;
    std::vector<int> m_kept;
    bool m_removes = false;
};

} // namespace

std::unique_ptr<Gesture> beginSelect(Editor& editor, const Pointer& pointer) {
    const std::optional<Marquee>& marquee = editor.workspace.marquee();
    if (!marquee || !marquee->rect.contains(pointer.pixel())) {
        return std::make_unique<MarqueeDrag>(editor, pointer);
    }
    return editor.mayPaint() && editor.mayReadMasks() ? std::make_unique<MarqueeMove>(editor, pointer)
                                                      : nullptr;
}

std::unique_ptr<Gesture> beginFrames(Editor& editor, const Pointer& pointer) {
    return std::make_unique<FramesDrag>(editor, pointer);
}

std::unique_ptr<Gesture> beginPicker(Editor& editor, const Pointer& pointer) {
    if (!editor.workspace.showsFrame() || editor.workspace.frameOnStage(pointer.pixel())) {
        addKeyAt(editor, pointer.pixel());
    }
    return nullptr;
}

std::unique_ptr<Gesture> beginFloor(Editor& editor, const Pointer& pointer) {
    if (const std::optional<int> frame = editor.workspace.frameOnStage(pointer.pixel())) {
        toggleFloorFrame(editor, *frame);
    }
    return nullptr;
}

} // namespace hitmask::app
