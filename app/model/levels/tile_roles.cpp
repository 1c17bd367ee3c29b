#include "model/levels/tile_roles.hpp"

#include "model/edits/recipe_edits.hpp"
#include "model/levels/meanings.hpp"
#include "model/masks/layer_transfer.hpp"
#include "model/masks/mask_generator.hpp"
#include "model/masks/painting.hpp"

namespace hitmask::app {

namespace {

/// By way of the recipe where that can be, so that the mask goes on following the art.
void takeOver(SheetEdit& edit, int frame, LayerId from, LayerId to, const Bitmap& mask) {
    const Rule rule = edit.sheet().recipe(from, frame).rule;
    if (rule == Rule::None || !canCopyToLayer(edit.sheet(), frame, from)) {
        replaceMask(edit, to, frame, {mask});
        return;
    }
    copyToLayer(edit, frame, from, to);
    // A filter that picks tiles has had its say. One that picks a tile's shapes is part of the mask.
    if (rule != Rule::Shapes) {
        changeFrameRecipe(edit, to, frame, [](Recipe& own) { own.filter = {}; });
    }
}

void moveMasks(SheetEdit& edit, const Project& project, const Snapshot& snapshot, const Sheet& sheet,
               const std::vector<int>& frames, std::optional<LayerId> target) {
    std::set<int> waiting;
    if (target) {
        MaskGenerator present(snapshot, sheet, *target);
        std::ranges::copy_if(frames, std::inserter(waiting, waiting.end()),
                             [&](int frame) { return present.mask(frame).count() == 0; });
    }
    for (const Layer& layer : project.layers) {
        MaskGenerator generator(snapshot, sheet, layer.id);
        for (const int frame : layer.id == target || layer.isLocked ? std::vector<int>() : frames) {
            if (const Bitmap mask = generator.mask(frame); mask.count() > 0) {
                if (waiting.erase(frame) > 0) {
                    takeOver(edit, frame, layer.id, *target, mask);
                }
                replaceMask(edit, layer.id, frame, {});
            }
        }
    }
    for (const int frame : waiting) {
        resetMask(edit, *target, frame);
        changeFrameRecipe(edit, *target, frame,
                          [&](Recipe& own) { own = recipeAsDrawn(sheet, project, frame); });
    }
}

struct Holder {
    const TileMap* map;
    const MapLayer* layer;
};

/// The map layers that have the tile. Scenery counts only if nothing else has it: the wall that is also drawn
/// in the background is not meant to collide there.
std::vector<Holder> holdersOf(const Snapshot& snapshot, SheetId sheet, int frame) {
    std::vector<Holder> scenery;
    std::vector<Holder> others;
    for (const TileMap& map : snapshot.maps) {
        const auto isIt = [&](const TileUse& use) {
            return use.frame == frame && map.tilesetSheets[use.tileset] == sheet;
        };
        for (const MapLayer& layer : map.content->layers) {
            if (std::ranges::any_of(layer.uses, isIt) || std::ranges::any_of(layer.tileObjects, isIt)) {
                (isScenery(meaningOfLayer(layer)) ? scenery : others).push_back({&map, &layer});
            }
        }
    }
    return others.empty() ? scenery : others;
}

/// Lets the tile through on the map layers that would keep it out, and none of their others. True if there
/// were such.
bool admit(Project& project, const Snapshot& snapshot, const Sheet& sheet, int frame, LayerId target,
           const TagTest& pass) {
    bool isNeeded = false;
    Tags tags = sheet.tags(frame);
    tags.remove(roleTag);
    for (const Holder& holder : holdersOf(snapshot, sheet.id, frame)) {
        const std::optional<TagFilter> filter = holder.map->filterOn(*holder.layer, target);
        if (filter && filter->accepts(tags)) {
            continue;
        }
        isNeeded = true;
        project.maps.change(holder.map->id, [&](MapEntry& entry) {
            MapChoice& choice = entry.choices.try_emplace(target, holder.map->choice(target)).first->second;
            choice.admit(holder.layer->path(), pass);
            std::erase_if(choice.filters[holder.layer->path()].except,
                          [&](const TagTest& test) { return test.matches(tags); });
            std::erase_if(choice.filters, [](const auto& each) { return each.second.isEmpty(); });
        });
    }
    return isNeeded;
}

} // namespace

Recipe recipeAsDrawn(const Sheet& sheet, const Project& project, std::optional<int> frame) {
    if (frame && sheet.art->shapes && sheet.art->shapes->contains(*frame)) {
        return {.rule = Rule::Shapes, .keepsEdges = true};
    }
    Recipe recipe = visibleArt(sheet.recipe(project.solidLayer().id));
    recipe.keepsEdges = true;
    return recipe;
}

void giveTilesTo(Project& project, const Snapshot& snapshot, const Sheet& sheet,
                 const std::vector<int>& frames, std::optional<LayerId> target) {
    SheetEdit edit(sheet);
    moveMasks(edit, project, snapshot, sheet, frames, target);
    for (const int frame : frames) {
        const QString name = target ? project.layer(*target)->name : QString();
        const bool isTagged = target && admit(project, snapshot, sheet, frame, *target, {roleTag, name});
        edit.changeNotes(frame, [&](FrameNotes& notes) {
            notes.tags.remove(roleTag);
            if (isTagged) {
                notes.tags.insert(roleTag, name);
            }
        });
    }
    replaceSheet(project, std::move(edit).finish());
}

} // namespace hitmask::app
