#pragma once

#include "ui/parts/window_parts.hpp"

class QMenu;

/// Commands on the current sheet's source, and on the previewed map.
namespace hitmask::app {

void addSheetCommands(WindowParts& parts);
/// Lists the sheets whose masks the current one could use.
void fillMasksFromMenu(QMenu& menu, Editor& editor);

} // namespace hitmask::app
