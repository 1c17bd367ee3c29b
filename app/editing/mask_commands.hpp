#pragma once

#include "editing/copied_masks.hpp"
#include "editing/editor.hpp"

/// Changes to the current layer's masks: inside the marquee if there is one, and else on the selected frames.
namespace hitmask::app {

enum class MaskCommand { Fill, Clear, Invert, Reset, FlipHorizontally, FlipVertically };

/// A change to many frames, which can be worked out on another thread.
struct FramesChange {
    QString name;
    std::function<SheetEntry(const Progress&)> work;
};

/// Carries out what concerns the marquee at once. What concerns frames is returned, to be run and then given
/// to `finishFramesChange`.
std::optional<FramesChange> startMaskCommand(Editor& editor, MaskCommand command);
/// Gives each selected frame exactly this mask.
std::optional<FramesChange> startPasteToFrames(Editor& editor, const Bitmap& mask);
/// Gives each mask to a frame of its own: to as many selected frames in their order, or from the one selected
/// frame on, as far apart as they were.
std::optional<FramesChange> startPasteToFrames(Editor& editor, const CopiedMasks& masks);
void finishFramesChange(Editor& editor, const QString& name, const SheetEntry& result);

/// The mask inside the marquee, or else that of the current frame.
Bitmap copyMask(const Editor& editor);
/// The mask of each selected frame, if several are selected and there is no marquee.
CopiedMasks copyFrameMasks(const Editor& editor);
/// Sets the pixels down as a marquee that can be moved on.
void pasteFloating(Editor& editor, const Bitmap& pixels);

/// The marquee's solid pixels, taken out of the sheet unless they are floating already.
FloatingPixels liftMarquee(const Editor& editor, bool leavesCopy);
/// Drafts the sheet with the pixels set down where they are, and puts the marquee round them.
void draftFloating(Editor& editor, FloatingPixels floating);
void nudgeMarquee(Editor& editor, QPoint offset);

} // namespace hitmask::app
