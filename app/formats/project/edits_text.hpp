#pragma once

#include "formats/json/json_input.hpp"
#include "formats/json/json_output.hpp"
#include "model/project/hand_edits.hpp"

/// Hand edits as text: `#` is added, `-` is erased and `.` is left to what lies beneath.
namespace hitmask::app {

/// Version 1 has only pictures made of rows, so it cannot hold a ground.
Json editsJson(const HandEdits& edits, int version);
/// Throws `Refusal`.
HandEdits readEdits(const JsonValue& json);

} // namespace hitmask::app
