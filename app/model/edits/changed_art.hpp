#pragma once

#include "model/edits/sheet_edit.hpp"

/// What can be done about a frame whose art has changed or is gone.
namespace hitmask::app {

/// What the frame looked like when it was approved: its pixels if they were there to be kept, or else its
/// signature. Null if there is neither.
struct FormerArt {
    QImage picture;
    QSize size;
    bool isExact = false;
};
FormerArt formerArtOf(const Sheet& sheet, FrameId id);

/// The notes suit the art that they have been matched to. The frame is one that the art has.
void keepEdits(SheetEdit& edit, FrameId id);
void keepAllEdits(SheetEdit& edit);
/// Drops the hand edits of every layer, and keeps the rest. The frame is one that the art has.
void resetEdits(SheetEdit& edit, FrameId id);
/// Hands the notes, and the place in floors and animations, to `frame`. Hand edits are laid over its own.
void moveEdits(SheetEdit& edit, FrameId id, int frame);
/// Forgets the frame and all that refers to it.
void discardFrame(SheetEdit& edit, FrameId id);

} // namespace hitmask::app
