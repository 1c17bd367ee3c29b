#pragma once

#include "model/snapshot/frame_table.hpp"

namespace hitmask::app {

/// The state of a file of art. Both parts are set when a file that once was good has gone bad.
struct LoadedArt {
    SharedArt art;
    std::optional<Error> failure;

    bool operator==(const LoadedArt&) const = default;
};

/// What was loaded for a sheet, and what follows from it. None of it is saved or undone.
struct SheetArt {
    /// The art as its file has it.
    LoadedArt original;
    /// The art after slicing. Never null: art that cannot be had has no frames.
    SharedArt art = std::make_shared<const Art>();
    /// Of `art`; null while that cannot be had.
    SharedFrameIndex index;
    std::optional<Error> slicingFailure;
    /// The files that recipes read instead of the art, by path.
    std::map<QString, LoadedArt> maskImages;
    FrameTable table;
};

/// A sheet's decisions beside its art, for reading. It speaks in the frame numbers of that art.
/// To change the decisions, use a `SheetEdit`.
struct Sheet : SheetEntry, SheetArt {
    Recipes layerRecipes = {};

    const SheetEntry& entry() const { return *this; }

    int frameCount() const { return art->frameCount(); }
    bool hasFrame(int frame) const { return frame >= 0 && frame < frameCount(); }
    QRect frameRect(int frame) const { return art->frames[frame].rect; }
    /// In the frame's own coordinates: itself, and all that its masks may cover.
    QRect frameArea(int frame) const { return {QPoint(), frameRect(frame).size()}; }
    QRect reach(int frame) const;

    /// These two give null if the frame has none.
    const FrameRecord* recordOf(int frame) const;
    const FrameNotes* notes(int frame) const;
    /// The whole recipes that are in force for the sheet, and for one frame.
    Recipe recipe(LayerId layer) const;
    Recipe recipe(LayerId layer, int frame) const;
    /// Calls `visit` for each of those that some setting was chosen for.
    void forEachWholeRecipe(const std::function<void(LayerId, const Recipe&)>& visit) const;
    bool hasOwnRecipe(LayerId layer, int frame) const;
    bool isFloor(const Recipe& recipe, int frame) const;
    /// Null if the frame has none on this layer.
    const HandEdits* edits(LayerId layer, int frame) const;
    /// The source's, with the user's on top.
    Tags tags(int frame) const;
    /// The user's pivot, or else the art's, or else the frame's middle.
    QPointF pivot(int frame) const;
    /// The pixel corner nearest to the pivot, by which the library places a frame, and shapes count from.
    QPoint anchor(int frame) const { return pixelAt(pivot(frame) + QPointF(0.5, 0.5)); }
    /// From the frame's top-left corner.
    std::map<QString, QPointF> points(int frame) const;
    /// The art's animations and the user's, without steps on absent frames.
    std::vector<Animation> playableAnimations() const;
    bool animationShows(const QString& animation, int frame) const;
    /// Whether what the user said of the frame may have been meant for other art.
    bool hasChangedArt(int frame) const;
    /// Whether the frame has notes by no more than a guess, and does not look like the art that they were
    /// for.
    bool isFarFetched(int frame) const;
};

/// Whether the user or the art's file has an animation of this name, playable or not.
bool hasAnimation(const Sheet& sheet, const QString& name);

} // namespace hitmask::app
