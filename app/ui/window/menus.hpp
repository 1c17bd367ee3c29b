#pragma once

#include "ui/widgets/action_set.hpp"

class QMenuBar;

namespace hitmask::app {

/// All commands have been added by now. It adds one more, which searches the menus.
void buildMenus(QMenuBar& bar, ActionSet& actions);

} // namespace hitmask::app
