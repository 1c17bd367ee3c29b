#include "formats/export/godot/scene_animations.hpp"

#include "formats/export/godot/scene_nodes.hpp"
#include "model/base/unique_names.hpp"

#include <algorithm>

namespace hitmask::app {
namespace {

QString trackPathOf(const SceneChannel& channel) {
    const QString parent = channel.node->attribute("parent").word;
    return (parent == "." ? QString() : parent + '/') + channel.node->attribute("name").word + ':' +
           channel.property;
}

/// Such channels are many, and most animations leave them alone. A deterministic player puts what an
/// animation has no track for back to its value in RESET, so an interrupted attack still ends; but only if
/// the tracks are continuous.
bool isLeftToReset(const SceneChannel& channel) {
    return !channel.usual.isNull();
}

bool staysAsOn(int frame, const SceneChannel& channel, const Animation& animation) {
    return std::ranges::all_of(animation.steps, [&](const Animation::Step& step) {
        return channel.on(step.frame) == channel.on(frame);
    });
}

GodotValue trackKeysOf(const SceneChannel& channel, const Animation& animation) {
    constexpr int continuousUpdates = 0;
    constexpr int discreteUpdates = 1;
    std::vector<double> times;
    std::vector<GodotValue> values;
    double milliseconds = 0;
    for (const Animation::Step& step : animation.steps) {
        if (values.empty() || values.back() != channel.on(step.frame)) {
            times.push_back(milliseconds / 1000);
            values.push_back(channel.on(step.frame));
        }
        milliseconds += step.duration;
    }
    GodotValue keys = GodotValue::table();
    keys.add("times", GodotValue::call("PackedFloat32Array", times));
    keys.add("transitions", GodotValue::call("PackedFloat32Array", std::vector<double>(times.size(), 1)));
    keys.add("update", GodotValue::number(isLeftToReset(channel) ? continuousUpdates : discreteUpdates));
    keys.add("values", GodotValue::list(std::move(values)));
    return keys;
}

/// `resetFrame` is unset for RESET itself, which has every track.
GodotValue addSceneAnimation(GodotDocument& scene, const std::vector<SceneChannel>& channels,
                             const Animation& animation, std::optional<int> resetFrame) {
    constexpr int nearestKey = 0;
    double milliseconds = 0;
    for (const Animation::Step& step : animation.steps) {
        milliseconds += step.duration;
    }
    GodotSection& section = scene.addSubResource("Animation");
    section.set("length", GodotValue::number(std::max(1.0, milliseconds) / 1000));
    if (animation.loops) {
        section.set("loop_mode", GodotValue::number(1));
    }
    for (int track = 0; const SceneChannel& channel : channels) {
        if (resetFrame && isLeftToReset(channel) && staysAsOn(*resetFrame, channel, animation)) {
            continue;
        }
        const QString start = QString("tracks/%1/").arg(track++);
        section.set(start + "type", GodotValue::text("value"));
        section.set(start + "path", GodotValue::reference("NodePath", trackPathOf(channel)));
        section.set(start + "interp", GodotValue::number(nearestKey));
        section.set(start + "keys", trackKeysOf(channel, animation));
    }
    return referenceTo(section);
}

} // namespace

void addSceneAnimations(GodotDocument& scene, GodotSection& player, std::vector<SceneChannel> channels,
                        const std::vector<Animation>& animations, const Progress& progress) {
    const int first = animations.front().steps.front().frame;
    for (const SceneChannel& channel : channels) {
        channel.node->set(channel.property, channel.on(first));
    }
    std::erase_if(channels, [&](const SceneChannel& channel) {
        return std::ranges::all_of(animations,
                                   [&](const Animation& each) { return staysAsOn(first, channel, each); });
    });

    UniqueNames names('_', Qt::CaseSensitive);
    GodotValue byName = GodotValue::table();
    // Godot's editor goes back to this one before it saves.
    const Animation reset{names.take("RESET"), {{first, 1}}, false};
    byName.add(GodotValue::name(reset.name), addSceneAnimation(scene, channels, reset, {}));
    for (const Animation& animation : animations) {
        progress.stopIfCancelled();
        byName.add(GodotValue::name(names.take(nameForGodot(animation.name, u"/:,["))),
                   addSceneAnimation(scene, channels, animation, first));
    }
    GodotSection& library = scene.addSubResource("AnimationLibrary");
    library.set("_data", byName);
    GodotValue libraries = GodotValue::table();
    libraries.add(GodotValue::name({}), referenceTo(library));
    player.set("deterministic", GodotValue::flag(true));
    // In step with the physics, so that no frame's shapes go untested.
    player.set("callback_mode_process", GodotValue::number(0));
    player.set("libraries", libraries);
}

} // namespace hitmask::app
