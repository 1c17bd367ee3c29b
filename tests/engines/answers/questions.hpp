#pragma once

#include "json.hpp"
#include "random_file.hpp"

namespace hitmask::test {

/// Each is [kind, what was given, the library's answer]. Those of the kinds "layer", "frame", "animation" and
/// "map" describe the file.
std::vector<Json> describe(const File& file);
std::vector<Json> ask_questions(const File& file, Dice& dice);

} // namespace hitmask::test
