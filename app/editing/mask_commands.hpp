#pragma once

#include "editing/copied_masks.hpp"
#include "editing/editor.hpp"
#include "model/masks/layer_transfer.hpp"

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
/// Pastes pivot on pivot. One mask goes to every selected frame. Several go each to a frame of its own: to as
/// many selected frames in their order, or from the one selected frame on, as far apart as they were.
///
/// Whole frames replace the masks, and a part is laid on top: on one frame, as a marquee that can be moved.
/// `alwaysReplaces` makes a part replace them too.
std::optional<FramesChange> startPaste(Editor& editor, const CopiedMasks& copied, bool alwaysReplaces);
/// From the current layer to another.
std::optional<FramesChange> startTransfer(Editor& editor, LayerId to, Transfer transfer);
void finishFramesChange(Editor& editor, const QString& name, const SheetEntry& result);

/// The mask inside the marquee, or else that of each selected frame.
CopiedMasks copyMasks(const Editor& editor);
/// A picture from another program: a whole frame if it has the current one's size, and else a part.
CopiedMasks asCopiedMasks(const Editor& editor, const Bitmap& picture);

/// The marquee's solid pixels, taken out of the sheet unless they are floating already.
FloatingPixels liftMarquee(const Editor& editor, bool leavesCopy);
/// Drafts the sheet with the pixels set down where they are, and puts the marquee round them.
void draftFloating(Editor& editor, FloatingPixels floating);
void nudgeMarquee(Editor& editor, QPoint offset);

} // namespace hitmask::app
