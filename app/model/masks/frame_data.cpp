#include "model/masks/frame_data.hpp"

#include <algorithm>

namespace hitmask::app {

namespace {

/// Each step is a frame of its own.
void addFighter(FileWriter& writer, const Fighter& fighter) {
    writer.add_sheet({});
    for (const Fighter::Step& step : fighter.steps) {
        const Bitmap inside;
        writer.add_frame({}, {&inside, 1}, toCore(step.pivot));
        writer.set_whole_mask(0, step.mask.bitmap, toCore(step.mask.origin));
    }
}

Phase phaseOf(std::span<const Fighter::Step> steps) {
    Phase phase{static_cast<int>(steps.size())};
    for (const Fighter::Step& step : steps) {
        phase.milliseconds += step.duration;
    }
    return phase;
}

/// The step, and how much of it is left.
std::pair<int, std::int64_t> momentAt(const Fighter& fighter, std::int64_t milliseconds) {
    if (const std::int64_t length = phaseOf(fighter.steps).milliseconds; fighter.loops && length > 0) {
        milliseconds %= length;
    }
    for (int step = 0; step < std::ssize(fighter.steps); ++step) {
        milliseconds -= fighter.steps[step].duration;
        if (milliseconds < 0) {
            return {step, -milliseconds};
        }
    }
    return {static_cast<int>(fighter.steps.size()) - 1, std::numeric_limits<int>::max()};
}

/// The steps that show in a stretch of time, in order. One that comes round again is not listed twice.
std::vector<int> stepsDuring(const Fighter& fighter, std::int64_t start, int duration) {
    std::vector<int> steps;
    for (std::int64_t time = start;
         steps.size() < fighter.steps.size() && (steps.empty() || time < start + duration);) {
        const auto [step, left] = momentAt(fighter, time);
        steps.push_back(step);
        time += left;
    }
    return steps;
}

} // namespace

int stepAt(const Fighter& fighter, std::int64_t milliseconds) {
    return momentAt(fighter, milliseconds).first;
}

FrameData frameDataOf(const Fighter& attacker, const Fighter& other) {
    FileWriter writer;
    writer.add_layer({});
    addFighter(writer, attacker);
    addFighter(writer, other);
    const File file = File::load(writer.bytes()).value();
    const auto standing = [&](std::uint32_t sheet, const Fighter& fighter, int step) {
        return Character(file, sheet, step, toCore(fighter.position),
                         fighter.isFlipped ? Flip::x : Flip::none);
    };

    FrameData data;
    QRect covered;
    std::int64_t time = 0;
    for (int step = 0; step < std::ssize(attacker.steps); ++step) {
        const Character striking = standing(0, attacker, step);
        const std::vector<int> shown = stepsDuring(other, time, attacker.steps[step].duration);
        const auto hit = std::ranges::find_if(
            shown, [&](int each) { return striking.hits(0, standing(1, other, each), 0); });
        data.steps.push_back({hit != shown.end() ? *hit
                              : shown.empty()    ? 0
                                                 : shown.front(),
                              hit != shown.end()});
        covered |= toQt(striking.bounds(0)).translated(-attacker.position);
        time += attacker.steps[step].duration;
    }

    const auto hasMask = [](const Fighter::Step& step) { return !step.mask.isEmpty(); };
    const auto first = std::ranges::find_if(attacker.steps, hasMask);
    const auto end =
        std::max(first, std::find_if(attacker.steps.rbegin(), attacker.steps.rend(), hasMask).base());
    data.startup = phaseOf({attacker.steps.begin(), first});
    data.active = phaseOf({first, end});
    data.recovery = phaseOf({end, attacker.steps.end()});

    const int side = other.steps.empty() ? 0 : other.position.x() - attacker.position.x();
    data.reach = std::max({0, side >= 0 ? covered.x() + covered.width() : 0, side <= 0 ? -covered.x() : 0});
    return data;
}

} // namespace hitmask::app
