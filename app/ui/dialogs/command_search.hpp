#pragma once

class QMenuBar;

namespace hitmask::app {

/// Lets the user find any entry of these menus by typing some of its words, and runs it.
void searchCommands(QMenuBar& menus);

} // namespace hitmask::app
