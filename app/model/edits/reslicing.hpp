#pragma once

#include "model/snapshot/sheet.hpp"

namespace hitmask::app {

/// The sheet's decisions with the same art cut differently.
///
/// A frame whose approved art the new slicing finds keeps its notes, as when the picture was padded and the
/// grid now follows. Other hand edits stay on the pixels that they were painted on.
Result<SheetEntry> resliced(const Sheet& sheet, const Slicing& slicing);

} // namespace hitmask::app
