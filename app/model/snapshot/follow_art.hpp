#pragma once

#include "model/snapshot/sheet.hpp"

namespace hitmask::app {

/// Describes every frame that the sheet refers to: those with notes, floor frames, and animation steps.
std::map<int, FrameIdentity> identifyFrames(const Sheet& sheet);

/// Gives the sheet a new version of its art, and moves everything that refers to a frame to where that
/// frame now is. Notes on changed art are flagged for review. Frames that are not found become absent ones.
void followArt(Sheet& sheet, const LoadedArt& original);

/// Cuts the same art differently. Hand edits stay on the pixels that they were painted on.
Failure changeSlicing(Sheet& sheet, const Slicing& slicing);

/// Hands all that waits for an absent frame to one that the art has. Hand edits are laid over that frame's.
void reassignAbsentFrame(Sheet& sheet, int absent, int frame);
/// Forgets an absent frame and all that refers to it.
void discardAbsentFrame(Sheet& sheet, int absent);

} // namespace hitmask::app
