#pragma once

#include "cli/command.hpp"

namespace hitmask::app::cli {

QString programHelp(const std::vector<Command>& commands);
QString commandHelp(const Command& command);

} // namespace hitmask::app::cli
