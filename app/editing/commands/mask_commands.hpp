#pragma once

#include "editing/commands/frames_change.hpp"
#include "model/masks/layer_transfer.hpp"

/// Changes to the current layer's masks: inside the marquee if there is one, and else on the selected frames.
namespace hitmask::app {

enum class MaskCommand { Fill, Clear, Invert, Reset, FlipHorizontally, FlipVertically };

/// Carries out what concerns the marquee at once. What concerns frames is returned, to be run and then given
/// to `finishFramesChange`.
std::optional<FramesChange> startMaskCommand(Editor& editor, MaskCommand command);
/// From the current layer to another.
std::optional<FramesChange> startTransfer(Editor& editor, LayerId to, Transfer transfer);

} // namespace hitmask::app
