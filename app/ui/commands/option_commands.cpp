#include "ui/commands/option_commands.hpp"

#include "ui/canvas/pixel_view.hpp"

#include <QApplication>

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
        rows.toggle({"shape.filled", QObject::tr("Filled Shapes"), "filled"}, &ToolOptions::fillsShapes,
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

void addViewCommands(WindowParts& parts, PixelView& canvas) {
    const OptionRows rows(parts.editor.workspace);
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
    parts.actions.add({
        {"view.zoom-in", QObject::tr("Zoom &In"), "zoom-in", "Ctrl++; Ctrl+=", [=] { view().stepZoom(1); }},
        {"view.zoom-out", QObject::tr("Zoom &Out"), "zoom-out", "Ctrl+-", [=] { view().stepZoom(-1); }},
        {"view.fit", QObject::tr("&Fit"), "zoom-fit", "Ctrl+0", [=] { view().fit(); }},
        rows.choice({"view.overlay", QObject::tr("Masks Over the &Art"), {}, "F6"}, &ViewOptions::style,
                    Style::Overlay),
        rows.choice({"view.outline", QObject::tr("Out&lines Only"), {}, "F7"}, &ViewOptions::style,
                    Style::Outline),
        rows.choice({"view.mask-only", QObject::tr("&Masks Only"), {}, "F8"}, &ViewOptions::style,
                    Style::MaskOnly),
        rows.toggle({"view.hand-edits", QObject::tr("Mark &Hand Edits"), "edited", "F4"},
                    &ViewOptions::marksHandEdits, QObject::tr("Green was added, and red erased.")),
        rows.toggle({"view.shapes", QObject::tr("Polygons for &Export"), "polygon", "F9"},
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
