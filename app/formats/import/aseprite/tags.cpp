#include "formats/import/aseprite/tags.hpp"

#include "formats/disk/files.hpp"
#include "formats/import/frame_layout.hpp"
#include "model/base/limits.hpp"
#include "model/base/unique_names.hpp"

#include <QObject>

#include <set>

namespace hitmask::app {
namespace {

std::vector<Animation::Step> stepsOfTag(const Art& art, const AsepriteTag& tag, std::int64_t count) {
    const int length = tag.last - tag.first + 1;
    // Going back and forth does not show the frame at each turn twice.
    const int period = tag.goesBackAndForth ? std::max(1, 2 * length - 2) : length;
    std::vector<Animation::Step> steps;
    for (int step = 0; step < count; ++step) {
        const int offset = step % period < length ? step % period : period - step % period;
        steps.push_back(stepOf(art, tag.startsBackwards ? tag.last - offset : tag.first + offset));
    }
    return steps;
}

std::int64_t stepCountOf(const AsepriteTag& tag) {
    const std::int64_t length = tag.last - tag.first + 1;
    if (!tag.goesBackAndForth || length == 1) {
        return length * std::max(tag.repeats, 1);
    }
    return tag.repeats == 0 ? 2 * length - 2 : (length - 1) * tag.repeats + 1;
}

} // namespace

void addTags(Art& art, const std::vector<AsepriteTag>& tags, const QString& file) {
    UniqueNames names;
    std::int64_t steps = 0;
    QStringList outside;
    for (AsepriteTag tag : tags) {
        tag.last = std::min(tag.last, art.frameCount() - 1);
        if (tag.first > tag.last) {
            outside.append(tag.name);
            continue;
        }
        steps += stepCountOf(tag);
        if (steps > limits::animationSteps) {
            throw Refusal{
                {file, QObject::tr("Its tags have more than %1 steps in all.").arg(limits::animationSteps),
                 QObject::tr("Let them repeat less often.")}};
        }
        art.animations.push_back(
            {names.take(tag.name), stepsOfTag(art, tag, stepCountOf(tag)), tag.repeats == 0});
    }
    if (!outside.isEmpty()) {
        art.warnings.push_back(
            {file, QObject::tr("These tags name no frame that it has: %1.").arg(outside.join(", ")),
             QObject::tr("Export it again with all its frames.")});
    }
}

void addPivots(Art& art, const std::vector<PivotKeys>& slices) {
    std::set<std::int64_t> without;
    for (int frame = 0; frame < art.frameCount() && !slices.empty(); ++frame) {
        without.insert(without.end(), frame);
    }
    for (const PivotKeys& keys : slices) {
        for (auto key = keys.begin(); key != keys.end(); ++key) {
            const std::int64_t end = std::next(key) == keys.end() ? art.frameCount() : std::next(key)->first;
            for (auto frame = without.lower_bound(key->first);
                 key->second && frame != without.end() && *frame < end; frame = without.erase(frame)) {
                art.frames[*frame].pivot = key->second;
            }
        }
    }
}

} // namespace hitmask::app
