#pragma once

#include "editing/editor.hpp"

/// Changes to the recipe of the current layer: the sheet's, or that of the selected frames.
namespace hitmask::app {

/// The recipe that the controls show. There is a current sheet.
const Recipe& shownRecipe(const Editor& editor);

/// Each selected frame's recipe is changed on its own, so settings that differ go on differing.
/// Refuses, with a notice, a change that would make a layer start from itself.
void changeRecipe(Editor& editor, const QString& name, const std::function<void(Recipe&)>& change,
                  const QString& mergeKey = {});

/// Switches the rule, fills in what that rule needs to show something, and takes up the tool that feeds it.
void chooseRule(Editor& editor, Rule rule);
/// Makes the colour of a pixel of the sheet empty. This and the next leave a rule alone that does not go by
/// the art's pixels, with a notice: to change it would make all the art solid.
void addKeyAt(Editor& editor, QPoint pixel);
/// Makes a frame part of the floor, or no longer so.
void toggleFloorFrame(Editor& editor, int frame);
/// Puts the selected frames back under the sheet's recipe.
void dropFrameRecipes(Editor& editor);

} // namespace hitmask::app
