#include "model/masks/mask_generator.hpp"

#include "model/base/limits.hpp"
#include "model/characters/frame_shapes.hpp"
#include "model/raster/drawing.hpp"
#include "model/raster/pixels.hpp"

#include <QObject>

#include <algorithm>

namespace hitmask::app {
namespace {

/// Replaces the solid pixels with a shape that is made for their bounding box.
Bitmap fittedToBounds(const Bitmap& mask, Bitmap (*shape)(QSize)) {
    const QRect bounds = toQt(mask.bounds());
    return Stencil{shape(bounds.size()), bounds.topLeft()}.within({QPoint(), sizeOf(mask)}).bitmap;
}

void checkUnionFits(const QRect& united, const Sheet& sheet, const Animation& animation) {
    if (isTooLargeForImage(united.size())) {
        throw Refusal{{sheet.source.paths.value(0),
                       QObject::tr("The pivots of \"%1\" lie so far apart that its frames cannot be united.")
                           .arg(animation.name),
                       QObject::tr("Move the pivots nearer to their frames, or choose another fit.")}};
    }
}

} // namespace

void finishPart(Stencil& part, const Sheet& sheet, LayerId layer, int frame) {
    const Stencil shapes =
        mayHaveShapes(sheet, layer, frame) ? shapePixels(sheet, layer, frame, part.rect()) : Stencil();
    if (const HandEdits* edits = sheet.edits(layer, frame)) {
        edits->applyTo(part, sheet.frameArea(frame), shapes);
    } else {
        part.unite(shapes);
    }
}

Bitmap finishInside(const Stencil& generated, const Sheet& sheet, LayerId layer, int frame) {
    Stencil inside = generated.within(sheet.frameArea(frame));
    finishPart(inside, sheet, layer, frame);
    return std::move(inside.bitmap);
}

Stencil finishWhole(const Stencil& generated, const Sheet& sheet, LayerId layer, int frame) {
    if (!sheet.overhangs) {
        return {finishInside(generated, sheet, layer, frame)};
    }
    const HandEdits* edits = sheet.edits(layer, frame);
    QRect area =
        sheet.frameArea(frame) | generated.rect() | (edits != nullptr ? edits->addedBounds() : QRect());
    for (const FrameShape& each : shapesOn(sheet, layer, frame)) {
        area |= each.shape.rect.translated(sheet.anchor(frame));
    }
    Stencil whole = generated.within(area & sheet.reach(frame));
    finishPart(whole, sheet, layer, frame);
    return whole.within(sheet.frameArea(frame) | toQt(whole.bitmap.bounds()).translated(whole.origin));
}

Stencil pixelsCutOff(const Snapshot& snapshot, const Sheet& sheet, LayerId layer, int frame) {
    Sheet uncut = sheet;
    uncut.overhangs = true;
    Stencil outside = MaskGenerator(snapshot, uncut, layer).whole(frame);
    outside.subtract(Stencil::filled(sheet.frameArea(frame)));
    return outside;
}

MaskGenerator::MaskGenerator(const Snapshot& snapshot, const Sheet& sheet, LayerId layer, Progress progress)
    : m_snapshot(snapshot), m_sheet(sheet), m_layer(layer), m_progress(std::move(progress)) {}

Stencil MaskGenerator::generated(int frame) {
    assert(m_sheet.hasFrame(frame));
    m_progress.stopIfCancelled();
    if (const Sheet* model = m_sheet.masksFrom ? m_snapshot.sheet(*m_sheet.masksFrom) : nullptr) {
        const Stencil borrowed =
            model->hasFrame(frame) ? generatorFor(*model, m_layer).whole(frame) : Stencil();
        return borrowed.within((m_sheet.frameArea(frame) | borrowed.rect()) & m_sheet.reach(frame));
    }
    const Recipe recipe = m_sheet.recipe(m_layer, frame);
    return finished(cleanedUp(frame, recipe), frame, recipe);
}

Bitmap MaskGenerator::maskAs(int frame, const Tags& tags) {
    const Recipe recipe = m_sheet.recipe(m_layer, frame);
    return m_sheet.masksFrom || recipe.filter.isEmpty()
               ? mask(frame)
               : finishInside(finished(cleanedUpAs(frame, recipe, tags), frame, recipe), m_sheet, m_layer,
                              frame);
}

Stencil MaskGenerator::onItsFeet(Stencil mask, int frame, int rows) {
    if (!m_sheet.art->grid || mask.rect() != m_sheet.frameArea(frame)) {
        return {feetOf(mask.bitmap, rows), mask.origin};
    }
    if (!m_joined) {
        // Other tiles stay out of it, or a tree would be one object with the ground that lies beside it.
        m_joined.emplace(*m_sheet.art, [this](int each) {
            const Recipe recipe = m_sheet.recipe(m_layer, each);
            return recipe.feet > 0 ? cleanedUp(each, recipe).within(m_sheet.frameArea(each)).bitmap
                                   : Bitmap();
        });
    }
    mask.bitmap.intersect(m_joined->feetIn(frame, rows));
    return mask;
}

Stencil MaskGenerator::finished(Stencil mask, int frame, const Recipe& recipe) {
    if (recipe.feet > 0) {
        mask = onItsFeet(std::move(mask), frame, recipe.feet);
    }
    switch (recipe.fit) {
    case Fit::Pixels: break;
    case Fit::Box: mask.bitmap = fittedToBounds(mask.bitmap, fullBitmap); break;
    case Fit::Ellipse: mask.bitmap = fittedToBounds(mask.bitmap, ellipseBitmap); break;
    case Fit::Hull: mask.bitmap = convexHull(mask.bitmap); break;
    case Fit::AnimationUnion: mask.unite(animationUnion(frame)); break;
    }
    if (recipe.grow > 0) {
        mask = mask.within((mask.rect() + (QMargins() + recipe.grow)) & m_sheet.reach(frame));
        mask.bitmap.grow(recipe.grow);
    } else if (recipe.grow < 0) {
        mask.bitmap.shrink(-recipe.grow, recipe.keepsEdges ? Outside::solid : Outside::empty);
    }
    return mask;
}

Stencil MaskGenerator::cleanedUp(int frame, const Recipe& recipe) {
    return cleanedUpAs(frame, recipe, recipe.filter.isEmpty() ? Tags() : m_sheet.tags(frame));
}

Stencil MaskGenerator::cleanedUpAs(int frame, const Recipe& recipe, const Tags& tags) {
    m_progress.stopIfCancelled();
    Stencil mask = recipe.rule == Rule::Layer && recipe.baseLayer && recipe.filter.accepts(tags)
                       ? generatorFor(m_sheet, *recipe.baseLayer).whole(frame)
                       : Stencil{ruleFor(recipe).apply(frame, tags)};
    if (recipe.despeckle > 1) {
        mask.bitmap.despeckle(recipe.despeckle);
    }
    if (recipe.fillHoles > 1) {
        mask.bitmap.fill_holes(recipe.fillHoles);
    }
    return mask;
}

Stencil MaskGenerator::animationUnion(int frame) {
    if (!m_unions) {
        m_unions.emplace();
        for (const Animation& animation : m_sheet.playableAnimations()) {
            const auto all = std::make_shared<Stencil>();
            for (const Animation::Step& step : animation.steps) {
                const Recipe recipe = m_sheet.recipe(m_layer, step.frame);
                const Stencil own = cleanedUp(step.frame, recipe);
                Stencil placed = (recipe.feet > 0 ? onItsFeet(own, step.frame, recipe.feet) : own).trimmed();
                placed.origin -= m_sheet.pivot(step.frame).toPoint();
                checkUnionFits(all->rect() | placed.rect(), m_sheet, animation);
                all->unite(placed);
                m_unions->emplace(step.frame, all);
            }
        }
    }
    const QPoint pivot = m_sheet.pivot(frame).toPoint();
    Stencil mask;
    for (auto [each, end] = m_unions->equal_range(frame); each != end; ++each) {
        mask.unite(each->second->within(each->second->rect() & m_sheet.reach(frame).translated(-pivot)));
    }
    mask.origin += pivot;
    return mask;
}

PreparedRule& MaskGenerator::ruleFor(const Recipe& recipe) {
    const auto found = std::ranges::find(m_rules, recipe, &PreparedRule::recipe);
    return found != m_rules.end() ? *found : m_rules.emplace_back(m_sheet, recipe);
}

MaskGenerator& MaskGenerator::generatorFor(const Sheet& sheet, LayerId layer) {
    std::unique_ptr<MaskGenerator>& generator = m_bases[layer];
    if (!generator) {
        generator = std::make_unique<MaskGenerator>(m_snapshot, sheet, layer, m_progress);
    }
    return *generator;
}

Bitmap sheetBitmap(const Snapshot& snapshot, const Sheet& sheet, LayerId layer, const Progress& progress) {
    MaskGenerator generator(snapshot, sheet, layer, progress);
    Bitmap whole = emptyBitmap(sheet.art->image.size());
    for (int frame = 0; frame < sheet.frameCount(); ++frame) {
        whole.draw(generator.mask(frame), sheet.frameRect(frame).x(), sheet.frameRect(frame).y());
    }
    return whole;
}

} // namespace hitmask::app
