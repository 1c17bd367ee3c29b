#include "model/advice/mask_judge.hpp"

#include "model/raster/pixels.hpp"

#include <span>

namespace hitmask::app {
namespace {

// These were tuned on atlases of smooth sprites and on pixel art tilesets from real games, so that art which
// was drawn as it should collide gives no advice.
constexpr int manySpecks = 12;
constexpr int manyFaintPixels = 32;
constexpr int faintShareOneIn = 8;
constexpr int littleShareOneIn = 3;
/// Art that is fainter than this throughout is dust that an eraser left.
constexpr int dustAlpha = 2;

/// Pixels that touch at a corner are one island, so the holes between them are apart.
std::int64_t specksIn(const Bitmap& mask, int speckArea) {
    std::int64_t specks = 0;
    std::int64_t area = 0;
    for (const Island& island : mask.islands()) {
        specks += island.area <= speckArea ? 1 : 0;
        area += island.area <= speckArea ? island.area : 0;
    }
    // Sparks and rain are specks through and through.
    return area * 2 < mask.count() ? specks : 0;
}

std::int64_t pinholesIn(const Bitmap& mask, int speckArea) {
    const QRect inside = toQt(mask.rect()).marginsRemoved(QMargins() + 1);
    return std::ranges::count_if(inverted(mask).islands(Connectivity::four), [&](const Island& hole) {
        return hole.area <= speckArea && inside.contains(toQt(hole.bounds));
    });
}

/// The length of the outline for each solid pixel.
double frayOf(const Bitmap& mask) {
    std::int64_t length = 0;
    for (const QPoint step : {QPoint(1, 0), QPoint(0, 1)}) {
        Bitmap exposed = mask;
        exposed.erase(mask, step.x(), step.y());
        length += exposed.count();
    }
    return static_cast<double>(length) / static_cast<double>(mask.count());
}

} // namespace

MaskJudge::MaskJudge(const Snapshot& snapshot, const Sheet& sheet, LayerId layer, const Progress& progress)
    : m_sheet(sheet), m_layer(layer), m_generator(snapshot, sheet, layer, progress) {}

int MaskJudge::faintAlpha(int frame) const {
    const QRect area = m_sheet.frameRect(frame);
    int peak = 0;
    for (int y = area.top(); y <= area.bottom() && peak < 255; ++y) {
        for (const QRgb pixel : std::span(pixelRow(m_sheet.art->image, y) + area.x(), area.width())) {
            peak = std::max(peak, qAlpha(pixel));
        }
    }
    return std::max(peak / 3, dustAlpha);
}

int MaskJudge::speckArea(int frame) const {
    const QSize size = m_sheet.frameRect(frame).size();
    return std::clamp(size.width() * size.height() / 1000, 4, 32);
}

Bitmap MaskJudge::artAbove(int threshold, const Recipe& recipe, int frame) {
    Recipe plain = recipe;
    plain.rule = recipe.rule == Rule::Key ? Rule::AlphaAndKey : recipe.rule;
    plain.alpha = threshold;
    plain.fillHoles = 0;
    return m_generator.cleanedUp(frame, plain).bitmap;
}

int MaskJudge::smoothestThreshold(const Recipe& recipe, int frame) {
    // A threshold that falls inside a dithered fade leaves a frayed edge.
    constexpr int steps = 8;
    const int faint = faintAlpha(frame);
    const std::int64_t whole = artAbove(faint, recipe, frame).count();
    std::pair best(std::numeric_limits<double>::max(), faint);
    for (int step = 0; step <= steps; ++step) {
        const int threshold = faint + faint * step / steps;
        const Bitmap art = artAbove(threshold, recipe, frame);
        if (art.count() * 2 <= whole) {
            break;
        }
        best = std::min(best, {frayOf(art), threshold});
    }
    return best.second;
}

void MaskJudge::raiseThreshold(Recipe& recipe, int frame) {
    recipe.alpha = smoothestThreshold(recipe, frame);
    const Bitmap mask = m_generator.cleanedUp(frame, recipe).bitmap;
    recipe.despeckle = specksIn(mask, speckArea(frame)) > 0 ? speckArea(frame) + 1 : recipe.despeckle;
    recipe.fillHoles = pinholesIn(mask, speckArea(frame)) > 0 ? speckArea(frame) + 1 : recipe.fillHoles;
}

MaskFaults MaskJudge::faultsOf(int frame) {
    return faultsUnder(m_sheet.recipe(m_layer, frame), frame);
}

MaskFaults MaskJudge::faultsUnder(const Recipe& recipe, int frame) {
    const HandEdits* edits = m_sheet.edits(m_layer, frame);
    if (m_sheet.masksFrom || !recipe.readsPixels() || !recipe.maskImage.isEmpty() ||
        !recipe.artLayer.isEmpty() || m_sheet.frameRect(frame).isEmpty() ||
        (edits != nullptr && edits->ground() != HandEdits::Ground::Generated)) {
        return {};
    }
    const Bitmap cleaned = m_generator.cleanedUp(frame, recipe).bitmap;
    const auto finishedBy = [&](const Recipe& used) {
        return m_generator.finished({cleaned}, frame, used).within(m_sheet.frameArea(frame)).bitmap;
    };
    const Bitmap generated = finishedBy(recipe);
    const Bitmap mask = finishInside({generated}, m_sheet, m_layer, frame);
    const int faint = faintAlpha(frame);
    const Bitmap art = artAbove(faint, recipe, frame);

    // A fault counts only if the recipe made it and it is still there. What the user painted is meant.
    MaskFaults faults;
    // Feet are meant to leave little or nothing of a frame.
    Recipe upright = recipe;
    upright.feet = 0;
    const std::int64_t solid =
        std::max((recipe.feet > 0 ? finishedBy(upright) : generated).count(), mask.count());
    if (solid == 0 && art.count() > 0) {
        faults[MaskFault::NoMask] = art.count();
    } else if (recipe.grow >= 0 && solid * littleShareOneIn < art.count()) {
        faults[MaskFault::LittleMask] = solid * 100 / art.count();
    }
    if (recipe.usesAlpha() && recipe.alpha < faint && cleaned != art) {
        // The soft pixel along a smooth edge belongs to it.
        Bitmap rim = art;
        rim.grow(1);
        Bitmap haze = artAbove(recipe.alpha, recipe, frame);
        haze.erase(rim);
        haze.intersect(mask);
        if (haze.count() >= manyFaintPixels && haze.count() * faintShareOneIn > mask.count()) {
            faults[MaskFault::FaintPixels] = haze.count();
        }
    }
    for (const auto& [fault, count] :
         {std::pair(MaskFault::Specks, &specksIn), std::pair(MaskFault::Holes, &pinholesIn)}) {
        if (count(cleaned, speckArea(frame)) >= manySpecks) {
            if (const std::int64_t left = count(mask, speckArea(frame)); left >= manySpecks) {
                faults[fault] = left;
            }
        }
    }
    return faults;
}

Recipe MaskJudge::mendedRecipe(int frame) {
    // One remedy may bring out the next fault, as a higher threshold leaves specks of a haze.
    Recipe recipe = m_sheet.recipe(m_layer, frame);
    for (std::size_t round = 0; round < maskFaultKeywords.size(); ++round) {
        const MaskFaults faults = faultsUnder(recipe, frame);
        if (faults.empty()) {
            break;
        }
        switch (faults.begin()->first) {
        case MaskFault::NoMask:
        case MaskFault::LittleMask:
            if (recipe.usesAlpha() && recipe.alpha > faintAlpha(frame)) {
                recipe.alpha = faintAlpha(frame);
            } else if (recipe.grow < 0) {
                recipe.grow = 0;
            } else {
                recipe.fit = Fit::Pixels;
            }
            break;
        case MaskFault::FaintPixels: raiseThreshold(recipe, frame); break;
        case MaskFault::Specks: recipe.despeckle = speckArea(frame) + 1; break;
        case MaskFault::Holes: recipe.fillHoles = speckArea(frame) + 1; break;
        }
    }
    return recipe;
}

} // namespace hitmask::app
