#pragma once

#include "editing/tools/tools.hpp"

/// Tools that point at pixels or frames instead of painting them.
namespace hitmask::app {

std::unique_ptr<Gesture> beginSelect(Editor& editor, const Pointer& pointer);
std::unique_ptr<Gesture> beginFrames(Editor& editor, const Pointer& pointer);
std::unique_ptr<Gesture> beginPicker(Editor& editor, const Pointer& pointer);
std::unique_ptr<Gesture> beginFloor(Editor& editor, const Pointer& pointer);

} // namespace hitmask::app
