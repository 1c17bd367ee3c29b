#include "model/characters/animation_edits.hpp"

#include "model/base/unique_names.hpp"
#include "model/characters/timeline.hpp"

namespace hitmask::app {
namespace {

QString freeAnimationName(const Sheet& sheet, const QString& wanted) {
    // One whose frames are all absent cannot be played, but still has its name.
    std::vector<Animation> all = sheet.art->animations;
    for (const OwnAnimation& own : sheet.animations) {
        all.push_back({own.name, {}});
    }
    return UniqueNames::beside(all).take(wanted);
}

} // namespace

std::vector<OwnAnimation::Step> stepsFor(SheetEdit& edit, const std::vector<int>& frames, int duration) {
    std::vector<OwnAnimation::Step> steps;
    for (const int frame : frames) {
        const int own = edit.sheet().art->frames[frame].duration;
        steps.push_back({edit.idOf(frame), own > 0 ? own : duration});
    }
    return steps;
}

QString addAnimation(SheetEdit& edit, const QString& name, std::vector<OwnAnimation::Step> steps) {
    edit.entry().animations.push_back(
        {freeAnimationName(edit.sheet(), tidyName(name, "animation")), std::move(steps)});
    return edit.sheet().animations.back().name;
}

QString renameAnimation(SheetEdit& edit, const QString& name, const QString& newName) {
    const QString wanted = tidyName(newName, name);
    if (wanted == name) {
        return name;
    }
    QString taken = freeAnimationName(edit.sheet(), wanted);
    ownAnimation(edit, name).name = taken;
    if (auto shapes = edit.entry().animationShapes.extract(name)) {
        edit.entry().animationShapes[taken] = std::move(shapes.mapped());
    }
    return taken;
}

void removeAnimation(SheetEntry& sheet, const Art& art, const QString& name) {
    if (std::ranges::count(art.animations, name, &Animation::name) == 0) {
        sheet.animationShapes.erase(name);
    }
    std::erase_if(sheet.animations, [&](const OwnAnimation& each) { return each.name == name; });
    sheet.dropUnusedFrames();
}

OwnAnimation& ownAnimation(SheetEdit& edit, const QString& name) {
    std::vector<OwnAnimation>& own = edit.entry().animations;
    if (const auto found = std::ranges::find(own, name, &OwnAnimation::name); found != own.end()) {
        return *found;
    }
    const std::vector<Animation> offered = offeredAnimations(edit.sheet());
    const auto drawn = std::ranges::find(offered, name, &Animation::name);
    assert(drawn != offered.end());
    own.push_back({name, {}, drawn->loops});
    for (const Animation::Step& step : drawn->steps) {
        own.back().steps.push_back({edit.idOf(step.frame), step.duration});
    }
    return own.back();
}

bool isOwnAnimation(const SheetEntry& sheet, const QString& name) {
    return std::ranges::count(sheet.animations, name, &OwnAnimation::name) > 0;
}

} // namespace hitmask::app
