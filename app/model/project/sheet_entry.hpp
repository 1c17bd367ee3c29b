#pragma once

#include "model/art/frame_index.hpp"
#include "model/art/slicing.hpp"
#include "model/base/source_reference.hpp"
#include "model/project/hand_edits.hpp"
#include "model/project/mask_fault.hpp"
#include "model/raster/hit_shape.hpp"

#include <map>
#include <set>

namespace hitmask::app {

/// Shapes count from the anchor of whichever frame shows them.
using NamedShapes = std::map<QString, HitShape>;
using LayerShapes = std::map<LayerId, NamedShapes>;
/// One with the name of a shared shape stands in for it, and an unset one leaves it out.
using FrameShapes = std::map<QString, std::optional<HitShape>>;

/// What the user has done to one frame.
struct FrameNotes {
    std::map<LayerId, HandEdits> edits;
    /// Where it differs from the sheet.
    Recipes recipes;
    std::optional<QPointF> pivot;
    /// On top of the source's.
    Tags tags;
    std::map<LayerId, FrameShapes> shapes;
    /// From the frame's top-left corner, as the pivot is.
    std::map<QString, QPointF> points;

    bool hasOnlyEdits() const {
        return recipes.empty() && !pivot && tags.isEmpty() && shapes.empty() && points.empty();
    }
    bool isEmpty() const { return edits.empty() && hasOnlyEdits(); }
    /// Drops the layers that nothing is said of.
    void tidy();
    bool operator==(const FrameNotes&) const = default;
};

/// The art that a `FrameId` stands for: the art that the user last approved, never one that a guess has
/// matched it to. So if that art comes back, the notes do too.
struct ApprovedArt {
    FrameIdentity identity;
    /// Unset for a frame that has not been touched since a version 1 file was read.
    std::optional<FrameSignature> signature = {};
    /// The notes were made on more than one version of the art, so no match puts them beyond doubt.
    bool hasMixedNotes = false;

    /// What the editor that saved the file knew, and one that opens it could not work out: that the frame is
    /// gone, or which frame it was taken for.
    bool isLost = false;
    std::optional<FrameIdentity> guess = {};

    bool operator==(const ApprovedArt&) const = default;
};

struct FrameRecord {
    ApprovedArt art;
    FrameNotes notes = {};

    bool operator==(const FrameRecord&) const = default;
};

using FrameRecords = SparseTable<FrameRecord, FrameId>;
using OwnAnimation = AnimationOf<FrameId>;

/// Everything that the user has said about one piece of art, and nothing of the art itself.
struct SheetEntry {
    SheetId id = {};
    QString name;
    SourceReference source;
    Slicing slicing;
    /// Where it differs from the layers' recipes.
    Recipes recipes;
    /// When set, that sheet's masks stand in for this one's recipes.
    std::optional<SheetId> masksFrom;
    /// Exactly the frames that have notes, or that a floor or an animation refers to.
    FrameRecords frames;
    /// One with the name of an animation in the art replaces it.
    std::vector<OwnAnimation> animations;
    /// Its masks may reach outside their frames.
    bool overhangs = false;
    /// Those that every frame has, and by its name those that an animation's frames have.
    LayerShapes shapes;
    std::map<QString, LayerShapes> animationShapes;
    /// The names of the art's slices that are boxes of a layer.
    std::map<LayerId, std::set<QString>> slices;
    std::set<AcceptedFault> acceptedFaults;
    /// Set when nothing shows that its tileset is the one that had this name, but it was taken for that. Not
    /// saved.
    QString guessedFromPart;

    /// The sheet's whole recipe, if the layer has this one.
    Recipe recipeUnder(const Recipe& layerRecipe, LayerId layer) const;
    /// Calls `visit` for the sheet's recipes and for each frame's own, as they are stored.
    void forEachRecipe(const std::function<void(LayerId, const Recipe&)>& visit) const;
    void changeEachRecipe(const std::function<void(Recipe&)>& change);
    /// Whether the layer has slices, or shapes of the whole sheet or of an animation.
    bool hasSharedShapes(LayerId layer) const;
    /// The frames that floors and animations refer to.
    std::set<FrameId> referencedFrames() const;
    /// Makes floors and animations refer to another frame, or to none.
    void redirectReferences(FrameId from, std::optional<FrameId> to);
    /// Restores the rule on `frames`, after notes or references were taken away.
    void dropUnusedFrames();
    /// Drops the layers and animations that are left without shapes.
    void tidyShapes();

    bool operator==(const SheetEntry&) const = default;
};

/// Whether `layer` is `base` or, on some frame of the sheet, is made from it.
bool layerDependsOn(const SheetEntry& sheet, const Recipes& layerRecipes, LayerId layer, LayerId base);
/// Whether some layer is made from itself. No project may be left like that.
bool hasCircularLayers(const SheetEntry& sheet, const Recipes& layerRecipes);

} // namespace hitmask::app
