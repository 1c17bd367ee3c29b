#pragma once

#include "model/edits/sheet_edit.hpp"

namespace hitmask::app {

/// Changes to the recipes of a sheet and its frames. `change` gets the whole recipe that is in force. The
/// settings that it alters become the sheet's or the frame's own, and the others go on being inherited.

void changeSheetRecipe(SheetEdit& edit, LayerId layer, const RecipeChange& change);
void changeFrameRecipe(SheetEdit& edit, LayerId layer, int frame, const RecipeChange& change);
/// These make it inherit some settings again.
void inheritInSheet(SheetEdit& edit, LayerId layer, Settings settings);
void inheritInFrame(SheetEdit& edit, LayerId layer, int frame, Settings settings);

} // namespace hitmask::app
