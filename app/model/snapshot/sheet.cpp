#include "model/snapshot/sheet.hpp"

#include <QHash>

#include <algorithm>

namespace hitmask::app {

const Recipe& Sheet::recipe(LayerId layer) const {
    static const Recipe nothing{.rule = Rule::None};
    const auto found = recipes.find(layer);
    return found == recipes.end() ? nothing : found->second;
}

const Recipe& Sheet::recipe(LayerId layer, int frame) const {
    return hasOwnRecipe(layer, frame) ? notes.find(frame)->recipes.at(layer) : recipe(layer);
}

bool Sheet::hasOwnRecipe(LayerId layer, int frame) const {
    const FrameNotes* found = notes.find(frame);
    return found != nullptr && found->recipes.contains(layer);
}

const HandEdits* Sheet::edits(LayerId layer, int frame) const {
    const FrameNotes* found = notes.find(frame);
    return found != nullptr && found->edits.contains(layer) ? &found->edits.at(layer) : nullptr;
}

QPointF Sheet::pivot(int frame) const {
    if (const FrameNotes* found = notes.find(frame); found != nullptr && found->pivot) {
        return *found->pivot;
    }
    const Frame& drawn = art->frames[frame];
    return drawn.pivot.value_or(QPointF(drawn.rect.width(), drawn.rect.height()) / 2);
}

std::vector<Animation> Sheet::playableAnimations() const {
    std::vector<Animation> playable = art->animations;
    QHash<QString, std::size_t> places;
    for (std::size_t place = playable.size(); place-- > 0;) {
        places.insert(playable[place].name, place);
    }
    for (Animation own : animations) {
        std::erase_if(own.steps, [this](const Animation::Step& step) { return !hasFrame(step.frame); });
        if (!places.contains(own.name)) {
            places.insert(own.name, playable.size());
            playable.emplace_back();
        }
        Animation& place = playable[places.value(own.name)];
        place = std::move(own);
    }
    std::erase_if(playable, [](const Animation& animation) { return animation.steps.empty(); });
    return playable;
}

void Sheet::forEachRecipe(const std::function<void(LayerId, const Recipe&)>& visit) const {
    const auto visitAll = [&](const std::map<LayerId, Recipe>& some) {
        for (const auto& [layer, recipe] : some) {
            visit(layer, recipe);
        }
    };
    visitAll(recipes);
    notes.forEach([&](int, const FrameNotes& frame) { visitAll(frame.recipes); });
}

void Sheet::changeEachRecipe(const std::function<void(Recipe&)>& change) {
    const auto changeAll = [&](std::map<LayerId, Recipe>& some) {
        for (auto& entry : some) {
            change(entry.second);
        }
    };
    changeAll(recipes);
    const SparseTable<FrameNotes> before = notes;
    before.forEach([&](int frame, const FrameNotes& old) {
        if (!old.recipes.empty()) {
            changeNotes(frame, [&](FrameNotes& changed) { changeAll(changed.recipes); });
        }
    });
}

void Sheet::changeNotes(int frame, const std::function<void(FrameNotes&)>& change) {
    const FrameNotes* before = notes.find(frame);
    FrameNotes after = before != nullptr ? *before : FrameNotes();
    change(after);
    std::erase_if(after.edits, [](const auto& entry) { return entry.second.isEmpty(); });
    if (after.isEmpty()) {
        notes.remove(frame);
    } else if (before == nullptr || after != *before) {
        notes.set(frame, std::move(after));
    }
}

} // namespace hitmask::app
