#pragma once

#include "formats/json/json_output.hpp"

namespace hitmask::app::cli {

/// What `hitmask info` prints without --json. It is made from the JSON, so the two always say the same.
void printDescription(const Json& json);

} // namespace hitmask::app::cli
