#pragma once

#include "editing/tools/tools.hpp"

/// Tools that paint along the pointer's path, or a shape that it spans.
namespace hitmask::app {

std::unique_ptr<Gesture> beginBrush(Editor& editor, const Pointer& pointer);
std::unique_ptr<Gesture> beginEraser(Editor& editor, const Pointer& pointer);
std::unique_ptr<Gesture> beginLine(Editor& editor, const Pointer& pointer);
std::unique_ptr<Gesture> beginRectangle(Editor& editor, const Pointer& pointer);
std::unique_ptr<Gesture> beginEllipse(Editor& editor, const Pointer& pointer);
std::unique_ptr<Gesture> beginPolygon(Editor& editor, const Pointer& pointer);

} // namespace hitmask::app
