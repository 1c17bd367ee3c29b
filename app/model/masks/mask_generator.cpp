#include "model/masks/mask_generator.hpp"

#include "model/base/limits.hpp"
#include "model/raster/drawing.hpp"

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
    if (std::max(united.width(), united.height()) > limits::imageSide ||
        std::int64_t{united.width()} * united.height() > limits::imagePixels) {
        throw Refusal{{sheet.source.paths.value(0),
                       QObject::tr("The pivots of \"%1\" lie so far apart that its frames cannot be united.")
                           .arg(animation.name),
                       QObject::tr("Move the pivots nearer to their frames, or choose another fit.")}};
    }
}

} // namespace

Bitmap withHandEdits(Bitmap generated, const Sheet& sheet, LayerId layer, int frame) {
    Stencil mask{std::move(generated)};
    if (const HandEdits* edits = sheet.edits(layer, frame)) {
        edits->applyTo(mask);
    }
    return std::move(mask.bitmap);
}

MaskGenerator::MaskGenerator(const Snapshot& snapshot, const Sheet& sheet, LayerId layer, Progress progress)
    : m_snapshot(snapshot), m_sheet(sheet), m_layer(layer), m_progress(std::move(progress)) {}

Bitmap MaskGenerator::generated(int frame) {
    assert(m_sheet.hasFrame(frame));
    m_progress.stopIfCancelled();
    if (const Sheet* model = m_sheet.masksFrom ? m_snapshot.sheet(*m_sheet.masksFrom) : nullptr) {
        const Stencil borrowed{model->hasFrame(frame) ? generatorFor(*model, m_layer).mask(frame) : Bitmap()};
        return borrowed.within({QPoint(), m_sheet.frameRect(frame).size()}).bitmap;
    }
    const Recipe recipe = m_sheet.recipe(m_layer, frame);
    return finished(cleanedUp(frame, recipe), frame, recipe);
}

Bitmap MaskGenerator::maskAs(int frame, const Tags& tags) {
    const Recipe recipe = m_sheet.recipe(m_layer, frame);
    return m_sheet.masksFrom || recipe.filter.isEmpty()
               ? mask(frame)
               : withHandEdits(finished(cleanedUpAs(frame, recipe, tags), frame, recipe), m_sheet, m_layer,
                               frame);
}

Bitmap MaskGenerator::onItsFeet(Bitmap mask, int frame, int rows) {
    if (!m_sheet.art->grid) {
        return feetOf(mask, rows);
    }
    if (!m_joined) {
        // Other tiles stay out of it, or a tree would be one object with the ground that lies beside it.
        m_joined.emplace(*m_sheet.art, [this](int each) {
            const Recipe recipe = m_sheet.recipe(m_layer, each);
            return recipe.feet > 0 ? cleanedUp(each, recipe) : Bitmap();
        });
    }
    mask.intersect(m_joined->feetIn(frame, rows));
    return mask;
}

Bitmap MaskGenerator::finished(Bitmap mask, int frame, const Recipe& recipe) {
    if (recipe.feet > 0) {
        mask = onItsFeet(std::move(mask), frame, recipe.feet);
    }
    switch (recipe.fit) {
    case Fit::Pixels: break;
    case Fit::Box: mask = fittedToBounds(mask, fullBitmap); break;
    case Fit::Ellipse: mask = fittedToBounds(mask, ellipseBitmap); break;
    case Fit::Hull: mask = convexHull(mask); break;
    case Fit::AnimationUnion: mask.draw(animationUnion(frame), 0, 0); break;
    }
    if (recipe.grow > 0) {
        mask.grow(recipe.grow);
    } else if (recipe.grow < 0) {
        mask.shrink(-recipe.grow, recipe.keepsEdges ? Outside::solid : Outside::empty);
    }
    return mask;
}

Bitmap MaskGenerator::cleanedUp(int frame, const Recipe& recipe) {
    return cleanedUpAs(frame, recipe, recipe.filter.isEmpty() ? Tags() : m_sheet.tags(frame));
}

Bitmap MaskGenerator::cleanedUpAs(int frame, const Recipe& recipe, const Tags& tags) {
    m_progress.stopIfCancelled();
    Bitmap mask = recipe.rule == Rule::Layer && recipe.baseLayer && recipe.filter.accepts(tags)
                      ? generatorFor(m_sheet, *recipe.baseLayer).mask(frame)
                      : ruleFor(recipe).apply(frame, tags);
    if (recipe.despeckle > 1) {
        mask.despeckle(recipe.despeckle);
    }
    if (recipe.fillHoles > 1) {
        mask.fill_holes(recipe.fillHoles);
    }
    return mask;
}

Bitmap MaskGenerator::animationUnion(int frame) {
    if (!m_unions) {
        m_unions.emplace();
        for (const Animation& animation : m_sheet.playableAnimations()) {
            const auto all = std::make_shared<Stencil>();
            for (const Animation::Step& step : animation.steps) {
                const Recipe recipe = m_sheet.recipe(m_layer, step.frame);
                const Bitmap own = cleanedUp(step.frame, recipe);
                const Stencil placed =
                    Stencil{recipe.feet > 0 ? onItsFeet(own, step.frame, recipe.feet) : own,
                            -m_sheet.pivot(step.frame).toPoint()}
                        .trimmed();
                checkUnionFits(all->rect() | placed.rect(), m_sheet, animation);
                all->unite(placed);
                m_unions->emplace(step.frame, all);
            }
        }
    }
    const QRect area(-m_sheet.pivot(frame).toPoint(), m_sheet.frameRect(frame).size());
    Stencil mask = Stencil().within(area);
    for (auto [each, end] = m_unions->equal_range(frame); each != end; ++each) {
        mask.unite(each->second->within(area));
    }
    return std::move(mask.bitmap);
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
