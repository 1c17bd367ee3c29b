#pragma once

#include "model/masks/mask_generator.hpp"
#include "model/snapshot/sheet_edit.hpp"

namespace hitmask::app {

enum class Transfer { Copy, Move };

/// Gives some frames the mask on layer `to` that they have on `from`. The recipe and the hand edits go over
/// as they are, so the mask goes on following the art; only one that is made from other masks becomes pixels.
SheetEntry transferMasks(const Snapshot& snapshot, const Sheet& sheet, const std::vector<int>& frames,
                         LayerId from, LayerId to, Transfer transfer, const Progress& progress = {});

} // namespace hitmask::app
