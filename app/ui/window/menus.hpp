#pragma once

#include "ui/parts/window_parts.hpp"

class QMenuBar;

namespace hitmask::app {

/// `panelToggles` show and hide the docked panels. All commands have been added by now.
void buildMenus(QMenuBar& bar, WindowParts& parts, const QList<QAction*>& panelToggles);

} // namespace hitmask::app
