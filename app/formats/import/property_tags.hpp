#pragma once

#include "formats/json/json_input.hpp"
#include "model/base/tags.hpp"

namespace hitmask::app {

/// A file is not refused for its properties, so these take values of any type.

QString tagTextOf(const JsonValue& value);
/// The members of an object become "key.member".
void putTag(Tags& tags, const QString& key, const JsonValue& value);
/// The properties and the class of a Tiled tile, object or layer. `classMember` is where files before and
/// after Tiled 1.9 have the class, if they have one.
Tags tiledTagsOf(const JsonValue& json, const char* classMember);
void putTiledProperties(Tags& tags, const JsonValue& properties, const QString& prefix = {});

} // namespace hitmask::app
