#include "editing/level/play_memory.hpp"

#include "editing/preview/scene_memory.hpp"

namespace hitmask::app {

namespace {

constexpr auto playNumbers = std::to_array<std::pair<const char*, std::optional<int> PlayChoices::*>>({
    {"speed", &PlayChoices::speed},
    {"jumpHeight", &PlayChoices::jumpHeight},
    {"stepHeight", &PlayChoices::stepHeight},
});

} // namespace

QVariantMap rememberPlay(const Snapshot& snapshot, const PlayChoices& choices) {
    QVariantMap memory;
    if (choices.hero && choices.hero->sheet) {
        memory["hero"] = rememberFrame(snapshot, *choices.hero->sheet, choices.hero->frame);
    } else if (choices.hero) {
        memory["heroIsBox"] = true;
    }
    if (choices.isFromAbove) {
        memory["isFromAbove"] = *choices.isFromAbove;
    }
    for (const auto& [key, choice] : playNumbers) {
        if (const std::optional<int> number = choices.*choice) {
            memory[key] = *number;
        }
    }
    return memory;
}

PlayChoices recallPlay(const Snapshot& snapshot, const QVariantMap& memory) {
    PlayChoices choices;
    if (const auto frame = recallFrame(snapshot, memory["hero"].toMap())) {
        choices.hero = Hero{frame->first, frame->second};
    } else if (memory["heroIsBox"].toBool()) {
        choices.hero = Hero();
    }
    if (memory.contains("isFromAbove")) {
        choices.isFromAbove = memory["isFromAbove"].toBool();
    }
    for (const auto& [key, choice] : playNumbers) {
        if (memory.contains(key)) {
            choices.*choice = std::clamp(memory[key].toInt(), 0, PlayChoices::largestNumber);
        }
    }
    return choices;
}

} // namespace hitmask::app
