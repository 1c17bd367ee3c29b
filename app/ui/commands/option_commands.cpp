#include "ui/commands/option_commands.hpp"

#include "ui/canvas/stage_canvas.hpp"

#include <QApplication>
#include <QKeyEvent>

namespace hitmask::app {
namespace {

/// Makes rows that switch an option of the workspace, or choose one of its values.
class OptionRows {
public:
    explicit OptionRows(Workspace& workspace) : m_workspace(workspace) {}

    template <typename Options>
    ActionRow toggle(ActionRow row, bool Options::*option, const QString& hint = {}) const {
        row.run = [*this, option] { m_workspace.set(option, !valueOf(option)); };
        row.isChecked = [*this, option] { return valueOf(option); };
        row.hint = hint;
        return row;
    }

    template <typename Options, typename Value>
    ActionRow choice(ActionRow row, Value Options::*option, Value value, const QString& hint = {}) const {
        row.run = [*this, option, value] { m_workspace.set(option, value); };
        row.isChecked = [*this, option, value] { return valueOf(option) == value; };
        row.hint = hint;
        return row;
    }

private:
    template <typename Value>
    Value valueOf(Value ToolOptions::*option) const {
        return m_workspace.toolOptions().*option;
    }
    template <typename Value>
    Value valueOf(Value ViewOptions::*option) const {
        return m_workspace.viewOptions().*option;
    }

    Workspace& m_workspace;
};

/// Ends the peek when its key goes up, which a shortcut is not told.
class PeekRelease : public QObject {
public:
    PeekRelease(Workspace& workspace, QAction& action)
        : QObject(&action), m_workspace(workspace), m_key(action.shortcut()[0].key()) {
        action.setAutoRepeat(false);
        connect(&action, &QAction::triggered, this, [this] { qApp->installEventFilter(this); });
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const auto* key = event->type() == QEvent::KeyRelease ? static_cast<QKeyEvent*>(event) : nullptr;
        if ((key != nullptr && key->key() == m_key && !key->isAutoRepeat()) ||
            event->type() == QEvent::ApplicationDeactivate) {
            qApp->removeEventFilter(this);
            m_workspace.set(&ViewOptions::isPeeking, false);
        }
        return false;
    }

private:
    Workspace& m_workspace;
    int m_key;
};

} // namespace

void addToolCommands(WindowParts& parts) {
    Workspace& workspace = parts.editor.workspace;
    const OptionRows rows(workspace);
    for (const Tool& tool : tools()) {
        parts.actions.add({rows.choice({QString("tool.") + tool.key, tool.name, tool.key, tool.shortcut},
                                       &ToolOptions::tool, tool.id, tool.hint)});
    }
    const auto resizeBrush = [&](int by) {
        return [&workspace, by] {
            workspace.set(&ToolOptions::brushSize,
                          std::clamp(workspace.toolOptions().brushSize + by, 1, ToolOptions::largestBrush));
        };
    };
    parts.actions.add({
        {"brush.larger", QObject::tr("&Larger Brush"), {}, "+; =; ]", resizeBrush(1)},
        {"brush.smaller", QObject::tr("&Smaller Brush"), {}, "-; [", resizeBrush(-1)},
        rows.choice({"brush.round", QObject::tr("Round Brush"), "brush-round"}, &ToolOptions::brushIsRound,
                    true),
        rows.choice({"brush.square", QObject::tr("Square Brush"), "brush-square"}, &ToolOptions::brushIsRound,
                    false),
        rows.choice({"ink.add", QObject::tr("Ink: Add"), "ink-add", "Alt+1"}, &ToolOptions::ink, Ink::Add,
                    QObject::tr("Painting makes pixels solid.")),
        rows.choice({"ink.erase", QObject::tr("Ink: Erase"), "ink-erase", "Alt+2"}, &ToolOptions::ink,
                    Ink::Erase, QObject::tr("Painting makes pixels empty.")),
        rows.choice({"ink.reset", QObject::tr("Ink: Back to Generated"), "ink-reset", "Alt+3"},
                    &ToolOptions::ink, Ink::Reset, QObject::tr("Painting takes hand edits away.")),
        rows.toggle({"shape.filled", QObject::tr("Draw Filled"), "filled"}, &ToolOptions::fillsShapes,
                    QObject::tr("Otherwise the outline, as wide as the brush.")),
        rows.toggle({"wand.contiguous", QObject::tr("Contiguous")}, &ToolOptions::wandIsContiguous,
                    QObject::tr("Otherwise every pixel of that colour.")),
        rows.toggle({"paint.inside-art", QObject::tr("Stay Inside the &Art"), "inside-art", "A"},
                    &ToolOptions::staysInArt,
                    QObject::tr("Transparent and key-coloured pixels are left alone.")),
        rows.toggle({"paint.inside-frame", QObject::tr("Stay Inside the &Frame"), "inside-frame", "Shift+F"},
                    &ToolOptions::staysInFrame, QObject::tr("A stroke stays in the frame where it starts.")),
        rows.toggle({"paint.mirror-horizontally", QObject::tr("Mirror Left and Right"), "mirror-horizontal",
                     "Shift+M"},
                    &ToolOptions::mirrorsHorizontally, QObject::tr("About the middle of each frame.")),
        rows.toggle({"paint.mirror-vertically", QObject::tr("Mirror Top and Bottom"), "mirror-vertical"},
                    &ToolOptions::mirrorsVertically, QObject::tr("About the middle of each frame.")),
    });
}

void addViewCommands(WindowParts& parts, StageCanvas& canvas) {
    Workspace& workspace = parts.editor.workspace;
    const OptionRows rows(workspace);
    // The zoom keys work on the preview too, while it has the keyboard.
    const auto view = [&canvas]() -> PixelView& {
        auto* focused = qobject_cast<PixelView*>(QApplication::focusWidget());
        return focused != nullptr ? *focused : canvas;
    };
    const auto theme = [&](const char* id, const QString& text, Theme which) {
        const auto choose = [&parts, which] {
            parts.preferences.setTheme(which);
            applyTheme(which);
            // Lists keep colours in their rows.
            emit parts.editor.workspace.changed();
        };
        return ActionRow{
            id, text, {}, {}, choose, {}, [&parts, which] { return parts.preferences.theme() == which; }};
    };
    using Style = ViewOptions::Style;
    const auto style = [&](const ActionRow& row, Style which, const QString& hint) {
        ActionRow choice = rows.choice(row, &ViewOptions::style, which, hint);
        choice.run = [&workspace, which] {
            workspace.set(&ViewOptions::isPeeking, false);
            workspace.set(&ViewOptions::style, which);
        };
        return choice;
    };
    parts.actions.add({
        {"view.zoom-in", QObject::tr("Zoom &In"), "zoom-in", "Ctrl++; Ctrl+=", [=] { view().stepZoom(1); }},
        {"view.zoom-out", QObject::tr("Zoom &Out"), "zoom-out", "Ctrl+-", [=] { view().stepZoom(-1); }},
        {"view.fit", QObject::tr("Zoom to &All"), "zoom-fit", "Ctrl+0", [=] { view().fit(); }},
        {"view.frame", QObject::tr("Zoom to &Selection"), "zoom-frame", "Z",
         [&] { canvas.zoomToSelection(); }, [&] { return workspace.frame().has_value(); }},
        style({"view.art", QObject::tr("A&rt"), {}, "F6"}, Style::Art,
              QObject::tr("The art as it is, with the masks' outlines.")),
        style({"view.both", QObject::tr("Art and &Mask"), {}, "F7"}, Style::Both,
              QObject::tr("The art is dimmed outside the mask.")),
        style({"view.mask", QObject::tr("Mas&k"), {}, "F8"}, Style::Mask,
              QObject::tr("The masks alone. Hold Q for a quick look.")),
        rows.toggle({"view.peek", QObject::tr("&Quick Look at the Mask"), {}, "Q"}, &ViewOptions::isPeeking),
        rows.toggle({"view.solo", QObject::tr("&Solo"), "solo", "Shift+S"}, &ViewOptions::isSolo,
                    QObject::tr("Shows the current layer alone.")),
        rows.toggle({"view.hand-edits", QObject::tr("Mark &Hand Edits"), "edited", "F4"},
                    &ViewOptions::marksHandEdits, QObject::tr("Green was added, and red erased.")),
        rows.toggle({"view.shapes", QObject::tr("Polygons for &Export"), "vertices", "F9"},
                    &ViewOptions::showsShapes, QObject::tr("The outlines that shape exports write.")),
        rows.toggle({"view.onion", QObject::tr("Onion &Skin"), "onion-skin", "F3"},
                    &ViewOptions::showsOnionSkin,
                    QObject::tr("The frame before in red, and the next in green.")),
        rows.toggle({"view.pixel-grid", QObject::tr("&Pixel Grid"), {}, "Ctrl+Shift+'"},
                    &ViewOptions::showsPixelGrid),
        rows.toggle({"view.frame-grid", QObject::tr("Frame &Grid"), {}, "Ctrl+'"},
                    &ViewOptions::showsFrameGrid),
        theme("view.dark", QObject::tr("&Dark Theme"), Theme::Dark),
        theme("view.light", QObject::tr("Light &Theme"), Theme::Light),
    });
    new PeekRelease(workspace, *parts.actions["view.peek"]);
    for (int key = 1; key <= 6; ++key) {
        const int zoom = 1 << (key - 1);
        parts.actions.add({{QString("view.zoom-%1").arg(key),
                            QString("%1%").arg(zoom * 100),
                            {},
                            QString::number(key),
                            [=] { view().setZoom(zoom); }}});
    }
}

} // namespace hitmask::app
