#include "model/characters/character_layers.hpp"

#include "model/base/limits.hpp"
#include "model/recipes/pixel_rules.hpp"

#include <QRegularExpression>

#include <algorithm>

namespace hitmask::app {

namespace {

LayerId addSensor(Project& project, const QString& name) {
    const LayerId layer = addLayer(project, name);
    project.layer(layer)->role = Role::sensor;
    return layer;
}

Recipe recipeOn(const Project& project, const SheetEntry& sheet, LayerId layer) {
    return sheet.recipeUnder(project.layer(layer)->recipe.value_or(noRecipe()), layer);
}

bool followsArt(const Recipe& recipe) {
    return recipe.readsPixels() && recipe.maskImage.isEmpty() && recipe.artLayer.isEmpty();
}

/// What takes the sheet's art without its background.
Recipe recipeOfArt(const Project& project, const SheetEntry& sheet) {
    for (const Layer& layer : project.layers) {
        if (const Recipe recipe = recipeOn(project, sheet, layer.id); followsArt(recipe)) {
            Recipe visible = visibleArt(recipe);
            visible.alpha = recipe.alpha;
            return visible;
        }
    }
    return {};
}

} // namespace

LayerId addLayerOfKind(Project& project, const Sheet& sheet, int frame, LayerKind kind) {
    if (kind == LayerKind::FollowsArt) {
        const LayerId layer = addSensor(project, "hurt");
        project.sheets.changeEach([&](SheetEntry& each) {
            if (each.id == sheet.id || each.overhangs) {
                each.recipes[layer] = recipeOfArt(project, each);
            }
        });
        return layer;
    }
    const LayerId layer =
        kind == LayerKind::Attack ? addSensor(project, "attack") : addLayer(project, "body");
    project.sheets.change(sheet.id, [&](SheetEntry& entry) {
        if (kind == LayerKind::Attack) {
            entry.overhangs = entry.overhangs || !sheet.art->isTileset;
        } else if (!sheet.frameRect(frame).isEmpty()) {
            const QRect art =
                toQt(applyRule(sheet.art->image.copy(sheet.frameRect(frame)), recipeOfArt(project, sheet))
                         .bounds());
            const QRect box = art.isEmpty() ? sheet.frameArea(frame) : art;
            entry.shapes[layer]["box"] = {ShapeKind::box, box.translated(-sheet.anchor(frame))};
        }
    });
    return layer;
}

LayerId addLayerOfSlice(Project& project, SheetId sheet, const QString& slice) {
    const Layer* known = project.layerNamed(slice);
    const LayerId layer = known != nullptr ? known->id : addSensor(project, slice);
    project.sheets.change(sheet, [&](SheetEntry& entry) { entry.slices[layer].insert(slice); });
    return layer;
}

void welcomeCharacter(Project& project, SheetId sheet, const Art& art, LayerId arrivalLayer) {
    const SheetEntry arrived = *project.sheets.find(sheet);
    for (const Layer& layer : arrived.overhangs ? project.layers : std::vector<Layer>()) {
        const auto isSprite = [&](const SheetEntry& other) { return other.overhangs && other.id != sheet; };
        const auto isOdd = [&](const SheetEntry& other) {
            return isSprite(other) && !followsArt(recipeOn(project, other, layer.id));
        };
        if (layer.id != arrivalLayer && !layer.recipe && std::ranges::any_of(project.sheets, isSprite) &&
            std::ranges::none_of(project.sheets, isOdd)) {
            project.sheets.change(
                sheet, [&](SheetEntry& entry) { entry.recipes[layer.id] = recipeOfArt(project, arrived); });
        }
    }
    // In a single picture, or by the dozen, slices mark out sprites and panels.
    constexpr std::size_t mostHitboxes = 8;
    static const QRegularExpression pivotWords("pivot|origin|anchor",
                                               QRegularExpression::CaseInsensitiveOption);
    if (art.frameCount() == 1 || art.slices.size() > mostHitboxes) {
        return;
    }
    for (const ArtSlice& slice : art.slices) {
        if (!slice.isNinePatch && !slice.name.contains(pivotWords) &&
            project.layers.size() < limits::layers) {
            addLayerOfSlice(project, sheet, slice.name);
        }
    }
}

bool isLayerOfShapes(const Project& project, LayerId layer) {
    bool hasShapes = false;
    for (const SheetEntry& sheet : project.sheets) {
        if (followsArt(recipeOn(project, sheet, layer))) {
            return false;
        }
        hasShapes = hasShapes || sheet.hasSharedShapes(layer);
        sheet.frames.forEach([&](FrameId, const FrameRecord& record) {
            hasShapes = hasShapes || record.notes.shapes.contains(layer);
        });
    }
    return hasShapes;
}

} // namespace hitmask::app
