#include "model/masks/stale_frames.hpp"

#include <algorithm>

namespace hitmask::app {
namespace {

/// Calls `visit` for each frame whose notes may differ between two states of a sheet with the same art.
template <typename Visit>
void forEachChangedFrame(const Sheet& before, const Sheet& after, Visit visit) {
    after.frames.forEachDifference(before.frames, [&](FrameId id) {
        for (const Sheet* sheet : {&before, &after}) {
            if (const FrameMatch match = sheet->table.matchOf(id); match.isFound()) {
                visit(match.frame);
            }
        }
    });
}

template <typename Value>
bool differOnLayer(const std::map<LayerId, Value>& before, const std::map<LayerId, Value>& after,
                   LayerId layer) {
    const auto old = before.find(layer);
    const auto now = after.find(layer);
    return old == before.end() || now == after.end() ? (old == before.end()) != (now == after.end())
                                                     : old->second != now->second;
}

/// Whether what the frame lays over its generated mask differs. Shapes move with the pivot.
bool editsDiffer(const Sheet& before, const Sheet& after, LayerId layer, int frame) {
    static const FrameNotes none;
    const auto orNone = [](const FrameNotes* notes) -> const FrameNotes& {
        return notes != nullptr ? *notes : none;
    };
    const FrameNotes& old = orNone(before.notes(frame));
    const FrameNotes& now = orNone(after.notes(frame));
    return differOnLayer(old.edits, now.edits, layer) || differOnLayer(old.shapes, now.shapes, layer) ||
           old.pivot != now.pivot;
}

bool sharedShapesDiffer(const Sheet& before, const Sheet& after, LayerId layer) {
    return differOnLayer(before.shapes, after.shapes, layer) ||
           differOnLayer(before.slices, after.slices, layer) ||
           before.animationShapes != after.animationShapes;
}

bool frameInputsDiffer(const Sheet& before, const Sheet& after, LayerId layer, int frame) {
    const Recipe recipe = after.recipe(layer, frame);
    if (recipe != before.recipe(layer, frame) || before.pivot(frame) != after.pivot(frame) ||
        (!recipe.filter.isEmpty() && before.tags(frame) != after.tags(frame))) {
        return true;
    }
    return recipe.rule == Rule::Layer && recipe.baseLayer &&
           (editsDiffer(before, after, *recipe.baseLayer, frame) ||
            frameInputsDiffer(before, after, *recipe.baseLayer, frame));
}

bool sheetInputsDiffer(const Snapshot& snapshot, const Sheet& before, const Sheet& after, LayerId layer) {
    return before.maskImages != after.maskImages || before.animations != after.animations ||
           !before.table.agreesWith(after.table) ||
           std::ranges::any_of(snapshot.project.layers, [&](const Layer& other) {
               return (before.recipe(other.id) != after.recipe(other.id) ||
                       (other.id != layer && sharedShapesDiffer(before, after, other.id))) &&
                      layerDependsOn(after, after.layerRecipes, layer, other.id);
           });
}

/// Whether one frame's mask can reach another's, through the union of an animation.
bool framesAffectEachOther(const Sheet& sheet) {
    bool found = false;
    if (!sheet.animations.empty() || !sheet.art->animations.empty()) {
        sheet.forEachWholeRecipe(
            [&](LayerId, const Recipe& recipe) { found |= recipe.fit == Fit::AnimationUnion; });
    }
    return found;
}

bool hasFeet(const Sheet& sheet) {
    bool found = false;
    sheet.forEachWholeRecipe([&](LayerId, const Recipe& recipe) { found |= recipe.feet > 0; });
    return found && sheet.art->grid;
}

} // namespace

StaleFrames staleGenerated(const Snapshot& before, const Snapshot& after, SheetId sheet, LayerId layer) {
    const Sheet* old = before.sheet(sheet);
    const Sheet& now = *after.sheet(sheet);
    if (old == nullptr || before.project.layer(layer) == nullptr || old->art != now.art ||
        old->masksFrom != now.masksFrom || old->overhangs != now.overhangs) {
        return {true, {}};
    }
    if (now.masksFrom) {
        StaleFrames borrowed = staleMasks(before, after, *now.masksFrom, layer);
        borrowed.some.erase(borrowed.some.lower_bound(now.frameCount()), borrowed.some.end());
        return borrowed;
    }
    if (old == &now) {
        return {};
    }
    if (sheetInputsDiffer(after, *old, now, layer)) {
        return {true, {}};
    }
    StaleFrames stale;
    bool notesDiffer = false;
    forEachChangedFrame(*old, now, [&](int frame) {
        notesDiffer = true;
        if (frameInputsDiffer(*old, now, layer, frame)) {
            stale.some.insert(frame);
        }
    });
    // An object's feet may lie in another tile.
    if (!stale.some.empty() && (hasFeet(*old) || hasFeet(now))) {
        return {true, {}};
    }
    if (notesDiffer && framesAffectEachOther(now)) {
        for (const Animation& animation : now.playableAnimations()) {
            std::ranges::transform(animation.steps, std::inserter(stale.some, stale.some.end()),
                                   &Animation::Step::frame);
        }
    }
    return stale;
}

StaleFrames staleMasks(const Snapshot& before, const Snapshot& after, SheetId sheet, LayerId layer) {
    StaleFrames stale = staleGenerated(before, after, sheet, layer);
    if (!stale.all) {
        const Sheet& old = *before.sheet(sheet);
        const Sheet& now = *after.sheet(sheet);
        stale.all = sharedShapesDiffer(old, now, layer) ||
                    (!now.animationShapes.empty() && old.animations != now.animations);
        forEachChangedFrame(old, now, [&](int frame) {
            if (editsDiffer(old, now, layer, frame)) {
                stale.some.insert(frame);
            }
        });
    }
    return stale;
}

} // namespace hitmask::app
