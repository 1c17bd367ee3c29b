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

void addSlices(Art& art, const std::vector<AsepriteSlice>& slices) {
    std::set<std::int64_t> without;
    for (int frame = 0; frame < art.frameCount() && !slices.empty(); ++frame) {
        without.insert(without.end(), frame);
    }
    const QRectF plane(-limits::imageSide, -limits::imageSide, 2 * limits::imageSide, 2 * limits::imageSide);
    UniqueNames names;
    for (const AsepriteSlice& slice : slices) {
        art.slices.push_back({names.take(tidyName(slice.name, "slice")), {}, slice.isNinePatch});
        for (auto key = slice.keys.begin(); key != slice.keys.end(); ++key) {
            const auto& [box, offset] = key->second;
            art.slices.back().keys[key->first] = box.isEmpty() ? QRect() : (box & plane).toRect();
            const QPointF pivot = box.topLeft() + offset.value_or(QPointF());
            const bool hasPivot = offset && box.width() != 0 && pivot.manhattanLength() <= limits::imageSide;
            const std::int64_t end =
                std::next(key) == slice.keys.end() ? art.frameCount() : std::next(key)->first;
            for (auto frame = without.lower_bound(key->first);
                 hasPivot && frame != without.end() && *frame < end; frame = without.erase(frame)) {
                art.frames[*frame].pivot = pivot;
            }
        }
    }
}

} // namespace hitmask::app
