#pragma once

#include "editing/editor.hpp"

#include <QFlags>
#include <QPointF>

#include <span>

namespace hitmask::app {

/// The mouse, in the pixels of the sheet's image or of the level.
struct Pointer {
    QPointF position;
    /// The right button, which erases.
    bool isSecondary = false;
    Qt::KeyboardModifiers modifiers = {};
    /// Where the last gesture ended, for Shift+click.
    std::optional<QPoint> previous = {};
    bool isOnLevel = false;
    /// How near a handle it must be to take hold of that.
    double grabDistance = 0.5;

    QPoint pixel() const { return pixelAt(position); }
    bool holds(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

/// One use of a tool, from the first press on. What it changes is a draft until `finish`.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void move(const Pointer& pointer) = 0;
    /// These two say whether the gesture is complete. Only a gesture of several clicks sees further presses.
    virtual bool release() { return true; }
    virtual bool press(const Pointer& /*pointer*/) { return true; }
    virtual void finish() {}
    virtual void cancel() {}
};

/// Which options the window offers for a tool.
enum class ToolTrait {
    Brush = 1,
    Ink = 2,
    Filling = 4,
    Tolerance = 8,
    /// It paints, so it can be confined and mirrored.
    Paints = 16,
    ShapeKind = 32,
    /// It sets a place, which the right button takes away again.
    Places = 64,
};
using ToolTraits = QFlags<ToolTrait>;

/// To add a tool, write its `begin` function, and add an id and a row in `tools()`.
struct Tool {
    ToolId id;
    /// Also the name of its icon.
    const char* key;
    const char* name;
    const char* shortcut;
    const char* hint;
    ToolTraits traits;
    /// Gives null if the press was all there was to do. The sheet has frames.
    std::unique_ptr<Gesture> (*begin)(Editor&, const Pointer&);
};

std::span<const Tool> tools();
const Tool& toolWithId(ToolId id);

} // namespace hitmask::app
