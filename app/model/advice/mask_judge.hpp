#pragma once

#include "model/masks/mask_generator.hpp"

namespace hitmask::app {

/// With the number of pixels, specks or holes at fault; for `LittleMask`, the percentage that is covered.
using MaskFaults = std::map<MaskFault, std::int64_t>;

/// Finds what looks wrong with the masks that one layer makes from one sheet's art, and what would mend it.
/// Masks that come from elsewhere, such as a collision image or the user's hand, are taken as meant.
class MaskJudge {
public:
    /// The snapshot must outlive it. It throws as a `MaskGenerator` does.
    MaskJudge(const Snapshot& snapshot, const Sheet& sheet, LayerId layer, const Progress& progress);

    MaskFaults faultsOf(int frame);
    /// The frame's recipe, changed as little as it takes.
    Recipe mendedRecipe(int frame);

private:
    MaskFaults faultsUnder(const Recipe& recipe, int frame);
    /// The frame's art without its key colours, where its alpha is above the threshold.
    Bitmap artAbove(int threshold, const Recipe& recipe, int frame);
    /// Up to this alpha, a pixel is faint beside the rest of its frame.
    int faintAlpha(int frame) const;
    /// Of the thresholds that drop the faint pixels and keep most of the rest.
    int smoothestThreshold(const Recipe& recipe, int frame);
    /// To that one, with the clean-up for the crumbs that it leaves.
    void raiseThreshold(Recipe& recipe, int frame);
    int speckArea(int frame) const;

    const Sheet& m_sheet;
    LayerId m_layer;
    MaskGenerator m_generator;
};

} // namespace hitmask::app
