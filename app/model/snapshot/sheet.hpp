#pragma once

#include "model/art/art.hpp"
#include "model/art/slicing.hpp"
#include "model/base/source_reference.hpp"
#include "model/base/sparse_table.hpp"
#include "model/project/hand_edits.hpp"
#include "model/recipes/recipe.hpp"

#include <map>

namespace hitmask::app {

/// What the user has done to one frame. Only frames with something to say have these.
struct FrameNotes {
    std::map<LayerId, HandEdits> edits;
    /// Recipes that replace the sheet's.
    std::map<LayerId, Recipe> recipes;
    std::optional<QPointF> pivot;
    /// The art has changed since, and the user has not looked at the result.
    bool needsReview = false;

    bool isEmpty() const { return edits.empty() && recipes.empty() && !pivot; }
    bool operator==(const FrameNotes&) const = default;
};

/// Enough about a frame to find it again in another version of the art.
struct FrameIdentity {
    QString name;
    /// Column and row in a grid; elsewhere the frame's number and 0.
    QPoint cell;
    std::uint64_t fingerprint = 0;
    /// How many frames had this very art, and which of them this one was, counted from 0.
    int twinCount = 1;
    int twinIndex = 0;
    /// It was looked for and not found, so its cell means nothing any more.
    bool isLost = false;

    bool operator==(const FrameIdentity&) const = default;
};

/// The state of a file of art. Both parts are set when a file that once was good has gone bad.
struct LoadedArt {
    SharedArt art;
    Failure failure;

    bool operator==(const LoadedArt&) const = default;
};

/// One piece of art and everything that the user has said about it.
///
/// Frames are referred to by number. A number past the art's last frame stands for a frame that the art does
/// not have at present; `absentFrames` describes it, so that its notes wait for it instead of being dropped.
struct Sheet {
    SheetId id = {};
    QString name;
    SourceReference source;
    Slicing slicing;
    /// A layer without a recipe generates nothing.
    std::map<LayerId, Recipe> recipes;
    /// When set, that sheet's masks stand in for this one's recipes.
    std::optional<SheetId> masksFrom;
    SparseTable<FrameNotes> notes;
    /// The user's own. One with the name of an animation in the art replaces it.
    std::vector<Animation> animations;
    std::map<int, FrameIdentity> absentFrames;

    /// The art as its file has it.
    LoadedArt original;
    /// The art after slicing. Never null: art that cannot be had has no frames.
    SharedArt art = std::make_shared<const Art>();
    Failure slicingFailure;
    /// The files that recipes read instead of the art, by path.
    std::map<QString, LoadedArt> maskImages;

    int frameCount() const { return art->frameCount(); }
    bool hasFrame(int frame) const { return frame >= 0 && frame < frameCount(); }
    QRect frameRect(int frame) const { return art->frames[frame].rect; }

    const Recipe& recipe(LayerId layer) const;
    /// The frame's own recipe, or else the sheet's.
    const Recipe& recipe(LayerId layer, int frame) const;
    bool hasOwnRecipe(LayerId layer, int frame) const;
    /// Null if the frame has none on this layer.
    const HandEdits* edits(LayerId layer, int frame) const;
    /// The user's pivot, or else the art's, or else the frame's middle.
    QPointF pivot(int frame) const;
    /// The art's animations and the user's, without steps on absent frames.
    std::vector<Animation> playableAnimations() const;

    /// Calls `visit` for the sheet's recipes and for each frame's own.
    void forEachRecipe(const std::function<void(LayerId, const Recipe&)>& visit) const;
    void changeEachRecipe(const std::function<void(Recipe&)>& change);
    /// Changes a frame's notes, and forgets them when nothing is left.
    void changeNotes(int frame, const std::function<void(FrameNotes&)>& change);

    bool operator==(const Sheet&) const = default;
};

} // namespace hitmask::app
