#include "model/snapshot/sheet.hpp"

#include "model/recipes/inheritance.hpp"

#include <algorithm>

namespace hitmask::app {

QRect Sheet::reach(int frame) const {
    const QRect area = frameArea(frame);
    const auto room = [](int side) { return std::min(limits::overhang, (limits::imageSide - side) / 2); };
    const QMargins around(room(area.width()), room(area.height()), room(area.width()), room(area.height()));
    return overhangs && !area.isEmpty() ? area + around : area;
}

const FrameRecord* Sheet::recordOf(int frame) const {
    const std::optional<FrameId> known = table.idOf(frame);
    return known ? frames.find(*known) : nullptr;
}

const FrameNotes* Sheet::notes(int frame) const {
    const FrameRecord* record = recordOf(frame);
    return record != nullptr && !record->notes.isEmpty() ? &record->notes : nullptr;
}

Recipe Sheet::recipe(LayerId layer) const {
    const auto above = layerRecipes.find(layer);
    return recipeUnder(above == layerRecipes.end() ? noRecipe() : above->second, layer);
}

Recipe Sheet::recipe(LayerId layer, int frame) const {
    return hasOwnRecipe(layer, frame) ? inheriting(notes(frame)->recipes.at(layer), recipe(layer))
                                      : recipe(layer);
}

void Sheet::forEachWholeRecipe(const std::function<void(LayerId, const Recipe&)>& visit) const {
    for (const auto& entry : layerRecipes) {
        visit(entry.first, recipe(entry.first));
    }
    forEachRecipe([&](LayerId layer, const Recipe& own) { visit(layer, inheriting(own, recipe(layer))); });
}

bool Sheet::hasOwnRecipe(LayerId layer, int frame) const {
    const FrameNotes* found = notes(frame);
    return found != nullptr && found->recipes.contains(layer);
}

bool Sheet::isFloor(const Recipe& recipe, int frame) const {
    const std::optional<FrameId> known = table.idOf(frame);
    return known && recipe.floorFrames.contains(*known);
}

const HandEdits* Sheet::edits(LayerId layer, int frame) const {
    const FrameNotes* found = notes(frame);
    return found != nullptr && found->edits.contains(layer) ? &found->edits.at(layer) : nullptr;
}

Tags Sheet::tags(int frame) const {
    const auto given = art->tags.find(frame);
    const FrameNotes* found = notes(frame);
    return overlaid(given != art->tags.end() ? given->second : Tags(),
                    found != nullptr ? found->tags : Tags());
}

QPointF Sheet::pivot(int frame) const {
    if (const FrameNotes* found = notes(frame); found != nullptr && found->pivot) {
        return *found->pivot;
    }
    const Frame& drawn = art->frames[frame];
    return drawn.pivot.value_or(QPointF(drawn.rect.width(), drawn.rect.height()) / 2);
}

std::map<QString, QPointF> Sheet::points(int frame) const {
    const FrameNotes* found = notes(frame);
    return found != nullptr ? found->points : std::map<QString, QPointF>();
}

bool Sheet::animationShows(const QString& animation, int frame) const {
    if (const auto own = std::ranges::find(animations, animation, &OwnAnimation::name);
        own != animations.end()) {
        const std::optional<FrameId> known = table.idOf(frame);
        return known && std::ranges::count(own->steps, *known, &OwnAnimation::Step::frame) > 0;
    }
    const auto drawn = std::ranges::find(art->animations, animation, &Animation::name);
    return drawn != art->animations.end() &&
           std::ranges::count(drawn->steps, frame, &Animation::Step::frame) > 0;
}

std::vector<Animation> Sheet::playableAnimations() const {
    std::vector<Animation> playable = art->animations;
    QHash<QString, std::size_t> places;
    for (std::size_t place = playable.size(); place-- > 0;) {
        places.insert(playable[place].name, place);
    }
    for (const OwnAnimation& own : animations) {
        if (!places.contains(own.name)) {
            places.insert(own.name, playable.size());
            playable.emplace_back();
        }
        Animation& animation = playable[places.value(own.name)] = {own.name, {}, own.loops};
        for (const OwnAnimation::Step& step : own.steps) {
            if (const FrameMatch match = table.matchOf(step.frame); match.isFound()) {
                animation.steps.push_back({match.frame, step.duration});
            }
        }
    }
    std::erase_if(playable, [](const Animation& animation) { return animation.steps.empty(); });
    return playable;
}

bool Sheet::isFarFetched(int frame) const {
    const FrameRecord* record = recordOf(frame);
    const Sighting* sighting = record != nullptr ? table.sightingOf(record->art.identity) : nullptr;
    return sighting != nullptr && sighting->isFarFetched(*index);
}

bool Sheet::hasChangedArt(int frame) const {
    const std::optional<FrameId> known = table.idOf(frame);
    const FrameRecord* record = known ? frames.find(*known) : nullptr;
    if (record == nullptr || (table.matchOf(*known).isCertain && !record->art.hasMixedNotes)) {
        return false;
    }
    if (!record->notes.isEmpty() || record->art.hasMixedNotes) {
        return true;
    }
    // A floor or an animation means the tile whatever its pixels, so a retouch is no news to it.
    const Sighting* sighting = table.sightingOf(record->art.identity);
    if (sighting == nullptr || !sighting->signature) {
        return false;
    }
    const FrameIdentity& before = sighting->lastCertain;
    const FrameIdentity& now = sighting->lastSeen;
    const bool isInPlace = before.name.isEmpty() ? before.cell == now.cell : before.name == now.name;
    return !isInPlace || sighting->isFarFetched(*index);
}

bool hasAnimation(const Sheet& sheet, const QString& name) {
    return std::ranges::count(sheet.animations, name, &OwnAnimation::name) > 0 ||
           std::ranges::count(sheet.art->animations, name, &Animation::name) > 0;
}

} // namespace hitmask::app
