#pragma once

#include "model/base/progress.hpp"
#include "model/masks/feet.hpp"
#include "model/masks/prepared_rule.hpp"
#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// Turns a part of a generated mask into that part of the final one, with the frame's shapes and hand edits.
void finishPart(Stencil& part, const Sheet& sheet, LayerId layer, int frame);
/// The same for all of it: the rectangle is the frame's, or as much more as has solid pixels.
Stencil finishWhole(const Stencil& generated, const Sheet& sheet, LayerId layer, int frame);
/// The same for what lies inside the frame.
Bitmap finishInside(const Stencil& generated, const Sheet& sheet, LayerId layer, int frame);

/// Makes the masks of one sheet and layer, frame by frame, keeping what frames have in common.
/// The snapshot must outlive it. It throws when it is cancelled or a mask is too large; see `attempt`.
class MaskGenerator {
public:
    MaskGenerator(const Snapshot& snapshot, const Sheet& sheet, LayerId layer, Progress progress = {});

    /// What the recipe makes of the frame, in its coordinates. The rectangle holds the frame.
    Stencil generated(int frame);
    /// The final mask with shapes and hand edits: all of it, and the part inside the frame.
    Stencil whole(int frame) { return finishWhole(generated(frame), m_sheet, m_layer, frame); }
    Bitmap mask(int frame) { return finishInside(generated(frame), m_sheet, m_layer, frame); }
    /// The same if the frame had these tags, as a tile object may.
    Bitmap maskAs(int frame, const Tags& tags);

    /// The two halves of `generated`, for any recipe: the rule and the clean-up, then feet, the fit and
    /// growing.
    Stencil cleanedUp(int frame, const Recipe& recipe);
    Stencil finished(Stencil mask, int frame, const Recipe& recipe);

private:
    Stencil cleanedUpAs(int frame, const Recipe& recipe, const Tags& tags);
    Stencil onItsFeet(Stencil mask, int frame, int rows);
    Stencil animationUnion(int frame);
    PreparedRule& ruleFor(const Recipe& recipe);
    MaskGenerator& generatorFor(const Sheet& sheet, LayerId layer);

    const Snapshot& m_snapshot;
    const Sheet& m_sheet;
    LayerId m_layer;
    Progress m_progress;
    std::vector<PreparedRule> m_rules;
    std::map<LayerId, std::unique_ptr<MaskGenerator>> m_bases;
    /// For each frame in an animation, that animation's frames laid over each other with their pivots
    /// at the origin.
    std::optional<std::multimap<int, std::shared_ptr<const Stencil>>> m_unions;
    /// Of the frames that keep only their feet.
    std::optional<JoinedTiles> m_joined;
};

/// What a sheet whose masks stay inside their frames cuts off this one.
Stencil pixelsCutOff(const Snapshot& snapshot, const Sheet& sheet, LayerId layer, int frame);

/// The final masks, laid out like the sheet's image.
Bitmap sheetBitmap(const Snapshot& snapshot, const Sheet& sheet, LayerId layer,
                   const Progress& progress = {});

} // namespace hitmask::app
