#pragma once

#include "model/edits/sheet_edit.hpp"
#include "model/masks/mask_generator.hpp"

namespace hitmask::app {

/// Whether what makes the frame's mask on this layer would make the same on any other. It would not if the
/// mask is made from other masks.
bool canCopyToLayer(const Sheet& sheet, int frame, LayerId from);
/// Gives the frame on `to` the recipe, hand edits and shapes that it has on `from`.
void copyToLayer(SheetEdit& edit, int frame, LayerId from, LayerId to);

enum class Transfer { Copy, Move };

/// Adds the masks that some frames have on `from` to those on `to`. Onto an empty one, the recipe and the
/// hand edits go over as they are, so that it goes on following the art, unless it is made from other masks.
SheetEntry transferMasks(const Snapshot& snapshot, const Sheet& sheet, const std::vector<int>& frames,
                         LayerId from, LayerId to, Transfer transfer, const Progress& progress = {});

} // namespace hitmask::app
