#include "model/project/sheet_entry.hpp"

#include "model/recipes/inheritance.hpp"

#include <algorithm>

namespace hitmask::app {
namespace {

/// For each layer, those that it starts from on some frame.
using LayerBases = std::map<LayerId, std::set<LayerId>>;

LayerBases basesIn(const SheetEntry& sheet, const Recipes& layerRecipes) {
    LayerBases bases;
    const auto note = [&](LayerId owner, const Recipe& recipe) {
        if (recipe.rule == Rule::Layer && recipe.baseLayer) {
            bases[owner].insert(*recipe.baseLayer);
        }
    };
    sheet.forEachRecipe(note);
    for (const auto& [layer, recipe] : layerRecipes) {
        note(layer, sheet.recipeUnder(recipe, layer));
    }
    return bases;
}

/// Whether one link or more leads from `layer` to `base`: a depth-first search.
bool leadsTo(const LayerBases& bases, LayerId layer, LayerId base) {
    std::set<LayerId> reached;
    for (std::vector waiting = {layer}; !waiting.empty();) {
        const auto links = bases.find(waiting.back());
        waiting.pop_back();
        if (links != bases.end()) {
            std::ranges::copy_if(links->second, std::back_inserter(waiting),
                                 [&](LayerId next) { return reached.insert(next).second; });
        }
    }
    return reached.contains(base);
}

template <typename Lists>
void dropEmptyLists(Lists& lists) {
    std::erase_if(lists, [](const auto& entry) { return entry.second.empty(); });
}

} // namespace

void FrameNotes::tidy() {
    std::erase_if(edits, [](const auto& entry) { return entry.second.isEmpty(); });
    dropEmptyLists(shapes);
}

void SheetEntry::tidyShapes() {
    dropEmptyLists(shapes);
    dropEmptyLists(slices);
    for (auto& entry : animationShapes) {
        dropEmptyLists(entry.second);
    }
    dropEmptyLists(animationShapes);
}

Recipe SheetEntry::recipeUnder(const Recipe& layerRecipe, LayerId layer) const {
    const auto own = recipes.find(layer);
    return own == recipes.end() ? layerRecipe : inheriting(own->second, layerRecipe);
}

void SheetEntry::forEachRecipe(const std::function<void(LayerId, const Recipe&)>& visit) const {
    const auto visitAll = [&](const Recipes& some) {
        for (const auto& [layer, recipe] : some) {
            visit(layer, recipe);
        }
    };
    visitAll(recipes);
    frames.forEach([&](FrameId, const FrameRecord& record) { visitAll(record.notes.recipes); });
}

void SheetEntry::changeEachRecipe(const std::function<void(Recipe&)>& change) {
    const auto changed = [&](Recipes some) {
        for (auto& entry : some) {
            change(entry.second);
        }
        return some;
    };
    recipes = changed(recipes);
    frames.forEach([&](FrameId frame, const FrameRecord& old) {
        if (auto own = changed(old.notes.recipes); own != old.notes.recipes) {
            FrameRecord record = old;
            record.notes.recipes = std::move(own);
            frames.set(frame, std::move(record));
        }
    });
}

bool SheetEntry::hasSharedShapes(LayerId layer) const {
    return shapes.contains(layer) || slices.contains(layer) ||
           std::ranges::any_of(animationShapes,
                               [layer](const auto& entry) { return entry.second.contains(layer); });
}

std::set<FrameId> SheetEntry::referencedFrames() const {
    std::set<FrameId> referenced;
    forEachRecipe([&](LayerId, const Recipe& recipe) {
        referenced.insert(recipe.floorFrames.begin(), recipe.floorFrames.end());
    });
    for (const OwnAnimation& animation : animations) {
        for (const OwnAnimation::Step& step : animation.steps) {
            referenced.insert(step.frame);
        }
    }
    return referenced;
}

void SheetEntry::redirectReferences(FrameId from, std::optional<FrameId> to) {
    changeEachRecipe([&](Recipe& recipe) {
        if (recipe.floorFrames.erase(from) > 0 && to) {
            recipe.floorFrames.insert(*to);
        }
    });
    for (OwnAnimation& animation : animations) {
        std::erase_if(animation.steps,
                      [&](const OwnAnimation::Step& step) { return step.frame == from && !to; });
        for (OwnAnimation::Step& step : animation.steps) {
            step.frame = step.frame == from ? *to : step.frame;
        }
    }
    std::erase_if(animations, [](const OwnAnimation& animation) { return animation.steps.empty(); });
}

void SheetEntry::dropUnusedFrames() {
    const std::set<FrameId> referenced = referencedFrames();
    frames.forEach([&](FrameId frame, const FrameRecord& record) {
        if (record.notes.isEmpty() && !referenced.contains(frame)) {
            frames.remove(frame);
        }
    });
}

bool layerDependsOn(const SheetEntry& sheet, const Recipes& layerRecipes, LayerId layer, LayerId base) {
    return layer == base || leadsTo(basesIn(sheet, layerRecipes), layer, base);
}

bool hasCircularLayers(const SheetEntry& sheet, const Recipes& layerRecipes) {
    const LayerBases bases = basesIn(sheet, layerRecipes);
    return std::ranges::any_of(bases,
                               [&](const auto& entry) { return leadsTo(bases, entry.first, entry.first); });
}

} // namespace hitmask::app
