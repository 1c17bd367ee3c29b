#pragma once

#include "editing/editor.hpp"

namespace hitmask::app {

/// The marquee's solid pixels, taken out of the sheet unless they are floating already.
FloatingPixels liftMarquee(const Editor& editor, bool leavesCopy);
/// Drafts the sheet with the pixels set down where they are, and puts the marquee round them.
void draftFloating(Editor& editor, FloatingPixels floating);
void nudgeMarquee(Editor& editor, QPoint offset);

} // namespace hitmask::app
