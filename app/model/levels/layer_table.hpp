#pragma once

#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// The rows of the table of a file's map layers against the collision layers.

/// A kind of tile or object that a map layer has.
struct LayerThing {
    /// Unset for an object that is no tile.
    std::optional<SheetId> sheet;
    int frame = 0;
    Tags tags;
};

/// A map layer, or those of its things that have a tag, or one value of an IntGrid.
struct LayerRow {
    QString path;
    /// The tiles of an IntGrid layer have a row of their own.
    MapLayer::Kind kind = MapLayer::Kind::Tiles;
    bool isVisible = true;
    /// The layer's own.
    Tags tags = {};
    std::optional<TagTest> tag = {};
    std::vector<LayerThing> things = {};
    std::vector<IntGridValue> values = {};
    std::vector<LayerRow> parts = {};
};

/// The maps that are read from the same file as this one, which comes first.
std::vector<MapId> levelsBeside(const Snapshot& snapshot, MapId map);

/// Top first, as map editors list them.
std::vector<LayerRow> layerRowsOf(const Snapshot& snapshot, const std::vector<MapId>& maps);

} // namespace hitmask::app
