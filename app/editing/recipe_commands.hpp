#pragma once

#include "editing/editor.hpp"

/// Changes to the recipe of the current layer: the sheet's, or that of the selected frames.
namespace hitmask::app {

/// The recipe under the floor rule, with the clean-up that this rule usually needs.
Recipe asFloorRecipe(Recipe recipe);

/// The recipe that the controls show. There is a current sheet.
const Recipe& shownRecipe(const Editor& editor);

/// Refuses, with a notice, a change that would make a layer start from itself.
void changeRecipe(Editor& editor, const QString& name, const std::function<void(Recipe&)>& change,
                  const QString& mergeKey = {});

/// Switches the rule, fills in what that rule needs to show something, and takes up the tool that feeds it.
void chooseRule(Editor& editor, Rule rule);
/// Makes the colour of a pixel of the sheet empty, under a rule that has keys.
void addKeyAt(Editor& editor, QPoint pixel);
/// Makes a frame part of the floor, or no longer so.
void toggleFloorFrame(Editor& editor, int frame);
/// Puts the selected frames back under the sheet's recipe.
void dropFrameRecipes(Editor& editor);

} // namespace hitmask::app
