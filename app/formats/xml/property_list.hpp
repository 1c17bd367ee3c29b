#pragma once

#include "formats/json/json_input.hpp"

namespace hitmask::app {

/// Reads Apple's XML property list as the JSON that it stands for. Numbers stay text, which a `JsonValue`
/// takes for numbers too. Throws `Refusal`.
JsonValue parsePropertyList(const FileData& file);

} // namespace hitmask::app
