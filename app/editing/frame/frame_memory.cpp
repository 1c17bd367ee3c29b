#include "editing/frame/frame_memory.hpp"

namespace hitmask::app {

namespace {

constexpr auto stagingSwitches = std::to_array<std::pair<const char*, bool FrameScene::Options::*>>({
    {"isMirrored", &FrameScene::Options::isMirrored},
    {"showsOpponent", &FrameScene::Options::showsOpponent},
    {"isOpponentFlipped", &FrameScene::Options::isOpponentFlipped},
});

} // namespace

QVariantMap rememberStaging(const FrameScene& scene) {
    QVariantMap memory;
    for (const auto& [key, option] : stagingSwitches) {
        memory[key] = scene.options().*option;
    }
    if (const std::optional<QPoint> place = scene.place()) {
        memory["place"] = *place;
    }
    return memory;
}

void recallStaging(const QVariantMap& memory, FrameScene& scene) {
    FrameScene::Options options;
    for (const auto& [key, option] : stagingSwitches) {
        options.*option = memory.value(key, options.*option).toBool();
    }
    scene.arrange(options,
                  memory.contains("place") ? std::optional(memory["place"].toPoint()) : std::nullopt);
}

} // namespace hitmask::app
