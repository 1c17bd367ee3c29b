#pragma once

#include "cli/command.hpp"

namespace hitmask::app::cli {

QString programHelp(const std::vector<Command>& commands);
QString commandHelp(const Command& command);
/// An option's names and its value, such as `-o, --output FILE`.
QString optionLabel(const QCommandLineOption& option);
/// All the help as a page for man(1), which therefore cannot go out of date.
QString manualPage(const std::vector<Command>& commands);

} // namespace hitmask::app::cli
