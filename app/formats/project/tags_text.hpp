#pragma once

#include "formats/json/json_input.hpp"
#include "formats/json/json_output.hpp"
#include "model/base/tags.hpp"

namespace hitmask::app {

/// Readers throw `Refusal`.

Tags tagsFrom(const JsonValue& json);
Json tagsJson(const Tags& tags);
TagFilter filterFrom(const JsonValue& json);
Json jsonOf(const TagFilter& filter);

} // namespace hitmask::app
