#include "model/characters/timeline.hpp"

#include <QRegularExpression>

#include <algorithm>

namespace hitmask::app {

namespace {

/// By the part of their names before the number, the frames in the order of that number.
std::map<QString, std::multimap<int, int>> numberedFrames(const Art& art) {
    static const QRegularExpression parts(R"(^(.*?[^\d\s_./-])[\s_./-]*\(?(\d{1,9})\)?(\.[A-Za-z]{2,8})?$)");
    constexpr qsizetype longestName = 256;
    std::map<QString, std::multimap<int, int>> runs;
    for (int frame = 0; frame < art.frameCount() && !art.isTileset; ++frame) {
        const QString& name = art.frames[frame].name;
        if (name.isEmpty() || name.size() > longestName) {
            continue;
        }
        if (const QRegularExpressionMatch match = parts.match(name); match.hasMatch()) {
            runs[match.captured(1)].emplace(match.captured(2).toInt(), frame);
        }
    }
    return runs;
}

} // namespace

std::vector<Animation> offeredAnimations(const Sheet& sheet) {
    std::vector<Animation> offered = sheet.playableAnimations();
    std::set<int> shown;
    for (const Animation& animation : offered) {
        std::ranges::copy(animation.frames(), std::inserter(shown, shown.end()));
    }
    const auto isShown = [&](const auto& entry) { return shown.contains(entry.second); };
    for (const auto& [name, frames] : numberedFrames(*sheet.art)) {
        if (frames.size() > 1 && !hasAnimation(sheet, name) && std::ranges::none_of(frames, isShown)) {
            offered.push_back({name, {}});
            for (const auto& entry : frames) {
                offered.back().steps.push_back(stepOf(*sheet.art, entry.second));
            }
        }
    }
    return offered;
}

Animation everyFrameOf(const Sheet& sheet) {
    Animation all;
    for (int frame = 0; frame < sheet.frameCount(); ++frame) {
        all.steps.push_back(stepOf(*sheet.art, frame));
    }
    return all;
}

Animation animationAround(const Sheet& sheet, int frame, const QString& name) {
    std::vector<Animation> animations = offeredAnimations(sheet);
    std::stable_partition(animations.begin(), animations.end(),
                          [&](const Animation& each) { return each.name == name; });
    for (const Animation& animation : animations) {
        if (std::ranges::count(animation.steps, frame, &Animation::Step::frame) > 0) {
            return animation;
        }
    }
    return everyFrameOf(sheet);
}

} // namespace hitmask::app
