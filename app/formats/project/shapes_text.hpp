#pragma once

#include "formats/json/json_input.hpp"
#include "formats/json/json_output.hpp"
#include "model/project/sheet_entry.hpp"

namespace hitmask::app {

/// Shapes and points in a project file, by their names. Those that read throw `Refusal`.

Json shapesJson(const NamedShapes& shapes);
/// A shared shape that the frame leaves out is null.
Json shapesJson(const FrameShapes& shapes);
NamedShapes readSharedShapes(const JsonValue& json);
FrameShapes readFrameShapes(const JsonValue& json);

/// A pivot or a point.
QPointF readPlace(const JsonValue& json);

} // namespace hitmask::app
