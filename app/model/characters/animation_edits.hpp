#pragma once

#include "model/edits/sheet_edit.hpp"

/// Changes to a sheet's animations, which are known by their names.
namespace hitmask::app {

/// A step for each frame, as long as the art says, or else `duration`.
std::vector<OwnAnimation::Step> stepsFor(SheetEdit& edit, const std::vector<int>& frames, int duration);

/// These two give the name that it got: one that is taken gets a number.
QString addAnimation(SheetEdit& edit, const QString& name, std::vector<OwnAnimation::Step> steps);
QString renameAnimation(SheetEdit& edit, const QString& name, const QString& newName);
/// With its shapes. One from the art's file keeps them, and comes back as the file has it.
void removeAnimation(SheetEntry& sheet, const Art& art, const QString& name);

/// The animation, to be changed. One that the art's file or its frames' names offer becomes the user's own.
OwnAnimation& ownAnimation(SheetEdit& edit, const QString& name);
bool isOwnAnimation(const SheetEntry& sheet, const QString& name);

} // namespace hitmask::app
