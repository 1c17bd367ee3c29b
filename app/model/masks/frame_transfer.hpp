#pragma once

#include "model/edits/sheet_edit.hpp"
#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// Gives frame `to` what makes the mask of frame `from` on this layer: its recipe, its shapes and its painted
/// pixels, pivot on pivot.
void copyToFrame(SheetEdit& edit, LayerId layer, int from, int to);

/// Leaves the frame without a mask on this layer, and with no more notes than that takes.
void takeFromFrame(SheetEdit& edit, LayerId layer, int frame);

} // namespace hitmask::app
