#pragma once

#include "model/project/hand_edits.hpp"

#include <QStringList>

namespace hitmask::app {

/// A block of hand edits as a picture in text: `#` is added, `-` is erased and `.` is left to the recipe.
struct EditsBlock {
    QPoint origin;
    QStringList rows;
};

std::vector<EditsBlock> editsAsText(const HandEdits& edits);
/// Paints the block; false if it has any other character, or rows of different lengths.
bool paintEditsText(HandEdits& edits, const EditsBlock& block);

} // namespace hitmask::app
