#pragma once

#include "editing/editor.hpp"

namespace hitmask::app {

/// The recipe of the current layer that the controls show: the project's, the current sheet's or the current
/// frame's, by the workspace's scope. There is a current sheet.
Recipe shownRecipe(const Editor& editor);

/// How the recipes within the scope relate to that one.
struct RecipeSummary {
    Recipe shown;
    /// What differs among the selected sheets or frames.
    Settings mixed;
    bool hasMixedRules = false;
    bool hasMixedInputs = false;
    /// What one of them does not inherit.
    Settings own;
    /// How many sheets of the project, or frames of the sheets, go their own way.
    int exceptions = 0;

    static RecipeSummary of(const Editor& editor);
};

} // namespace hitmask::app
