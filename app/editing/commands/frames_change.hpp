#pragma once

#include "editing/editor.hpp"
#include "model/masks/mask_generator.hpp"

namespace hitmask::app {

/// A change to many frames, which can be worked out on another thread.
struct FramesChange {
    QString name;
    std::function<SheetEntry(const Progress&)> work;
};

/// Gives the frame's mask, or nothing to drop its hand edits.
using NewMask = std::function<std::optional<Stencil>(MaskGenerator&, int frame)>;

/// On the current sheet and layer.
FramesChange changeFrames(const Editor& editor, const std::vector<int>& frames, const QString& verb,
                          const NewMask& newMask);
void finishFramesChange(Editor& editor, const QString& name, const SheetEntry& result);

} // namespace hitmask::app
