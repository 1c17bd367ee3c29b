#pragma once

#include "formats/export/godot/godot_document.hpp"
#include "model/art/art.hpp"
#include "model/base/progress.hpp"

#include <map>

namespace hitmask::app {

/// A property of a node that follows the frame.
struct SceneChannel {
    GodotSection* node;
    QString property;
    /// On every frame that `byFrame` lacks. Null for what every frame has, such as its picture.
    GodotValue usual = {};
    std::map<int, GodotValue> byFrame = {};

    const GodotValue& on(int frame) const { return byFrame.contains(frame) ? byFrame.at(frame) : usual; }
};

/// Gives the nodes the values of the first animation's first frame, and the player the animations. None of
/// them is empty.
void addSceneAnimations(GodotDocument& scene, GodotSection& player, std::vector<SceneChannel> channels,
                        const std::vector<Animation>& animations, const Progress& progress);

} // namespace hitmask::app
