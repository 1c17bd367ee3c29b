#pragma once

#include "model/masks/prepared_rule.hpp"
#include "model/project/project.hpp"

namespace hitmask::app {

/// A generated mask with the frame's hand edits applied.
Bitmap withHandEdits(Bitmap generated, const Sheet& sheet, LayerId layer, int frame);

/// Makes the masks of one sheet and layer, frame by frame, keeping what frames have in common.
/// The project must outlive it, and stay unchanged.
class MaskGenerator {
public:
    MaskGenerator(const Project& project, const Sheet& sheet, LayerId layer);

    /// What the recipe makes of the frame.
    Bitmap generated(int frame);
    /// The final mask, hand edits included.
    Bitmap mask(int frame) { return withHandEdits(generated(frame), m_sheet, m_layer, frame); }

private:
    Bitmap cleanedUp(int frame);
    Bitmap animationUnion(int frame);
    PreparedRule& ruleFor(const Recipe& recipe);
    MaskGenerator& generatorFor(const Sheet& sheet, LayerId layer);

    const Project& m_project;
    const Sheet& m_sheet;
    LayerId m_layer;
    std::vector<PreparedRule> m_rules;
    std::map<LayerId, std::unique_ptr<MaskGenerator>> m_bases;
    /// For each frame in an animation, that animation's frames laid over each other with their pivots at (0,
    /// 0).
    std::optional<std::multimap<int, std::shared_ptr<const Stencil>>> m_unions;
};

/// The final masks, laid out like the sheet's image.
Bitmap sheetBitmap(const Project& project, const Sheet& sheet, LayerId layer);

} // namespace hitmask::app
