#pragma once

#include "editing/recipe_summary.hpp"

namespace hitmask::app {

/// Changes to the recipe of the current layer, within the workspace's scope.

/// Each selected sheet's or frame's recipe is changed on its own, so settings that differ go on differing.
/// Refuses, with a notice, a change that would make a layer start from itself.
void changeRecipe(Editor& editor, const QString& name, const RecipeChange& change,
                  const QString& mergeKey = {});
/// Switches the rule, fills in what that rule needs to show something, and takes up the tool that feeds it.
void chooseRule(Editor& editor, Rule rule);
/// Makes the colour of a pixel of the sheet empty. This and the next leave a rule alone that does not go by
/// the art's pixels, with a notice: to change it would make all the art solid.
void addKeyAt(Editor& editor, QPoint pixel);
/// Makes a frame part of the floor, or no longer so. A floor is always the current sheet's.
void toggleFloorFrame(Editor& editor, int frame);
/// The selected sheets or frames inherit these settings again.
void inheritSettings(Editor& editor, Settings settings);
/// Puts the summary's exceptions under the recipe that is shown.
void dropExceptions(Editor& editor);

} // namespace hitmask::app
