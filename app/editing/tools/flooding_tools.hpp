#pragma once

#include "editing/tools/tools.hpp"

/// Tools that paint a whole area with one click.
namespace hitmask::app {

/// The connected pixels of the mask that are like the clicked one.
std::unique_ptr<Gesture> beginFill(Editor& editor, const Pointer& pointer);
/// The pixels of the art that have the clicked colour.
std::unique_ptr<Gesture> beginWand(Editor& editor, const Pointer& pointer);

} // namespace hitmask::app
