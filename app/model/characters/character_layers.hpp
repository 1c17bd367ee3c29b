#pragma once

#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// The layers that a character usually has.

enum class LayerKind {
    /// On the sheet and on every other whose masks may overhang, as those of sprites do.
    FollowsArt,
    /// One box for all the sheet's frames, round the art of `frame`.
    FixedBox,
    /// Nothing yet, and free to reach past the frames.
    Attack,
};

/// These two add a layer at the end.
LayerId addLayerOfKind(Project& project, const Sheet& sheet, int frame, LayerKind kind);
/// A layer of the slice's name is used if there is one.
LayerId addLayerOfSlice(Project& project, SheetId sheet, const QString& slice);

/// For a sheet of sprites that has just joined: its slices become layers, and it follows its art on the
/// layers on which the other sprites do.
void welcomeCharacter(Project& project, SheetId sheet, const Art& art, LayerId arrivalLayer);

/// Whether the layer is one of shapes, on which nobody wants new art to land.
bool isLayerOfShapes(const Project& project, LayerId layer);

} // namespace hitmask::app
