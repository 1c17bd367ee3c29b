#pragma once

#include "editing/commands/copied_masks.hpp"
#include "editing/commands/frames_change.hpp"

namespace hitmask::app {

/// The mask inside the marquee, or else that of each selected frame.
CopiedMasks copyMasks(const Editor& editor);
/// A picture from another program: a whole frame if it has the current one's size, and else a part.
CopiedMasks asCopiedMasks(const Editor& editor, const Bitmap& picture);

/// Pastes pivot on pivot. One mask goes to every selected frame. Several go each to a frame of its own: to as
/// many selected frames in their order, or from the one selected frame on, as far apart as they were.
///
/// Whole frames replace the masks, and a part is laid on top: on one frame, as a marquee that can be moved.
/// `alwaysReplaces` makes a part replace them too.
std::optional<FramesChange> startPaste(Editor& editor, const CopiedMasks& copied, bool alwaysReplaces);

} // namespace hitmask::app
