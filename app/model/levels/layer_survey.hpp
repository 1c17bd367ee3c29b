#pragma once

#include "model/levels/meanings.hpp"
#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// What the map layers of one name hold, over some maps: the evidence that a proposal goes by.
struct LayerSurvey {
    QString path;
    MapLayer::Kind kind = MapLayer::Kind::Tiles;
    Meaning meaning = Meaning::Unknown;
    bool isVisible = false;

    /// Tiles, objects and IntGrid cells.
    std::int64_t things = 0;
    /// Tiles whose tileset has shapes for them.
    std::int64_t shaped = 0;
    /// The pixels under its cells and objects, and those of the maps.
    double covered = 0;
    double room = 0;
    /// What the tags of its tiles and objects say, by the tags that say it.
    std::map<Meaning, std::vector<TagTest>> tagged = {};
    /// Tags that undo what those say.
    std::map<Meaning, std::vector<TagTest>> exceptions = {};
    std::map<Meaning, std::set<int>> values = {};
    /// Some of its things say neither that they are platforms, nor ladders or the like.
    bool hasPlainThings = false;
    /// How often it has each tile, by sheet and frame.
    std::map<std::pair<SheetId, int>, std::int64_t> tiles = {};

    /// A layer that lies nearly everywhere is a floor or a backdrop.
    bool coversMost(double share) const { return covered > room * share; }
};

/// Bottom to top, without image layers.
std::vector<LayerSurvey> surveyLayers(const Snapshot& snapshot, const std::vector<const TileMap*>& maps);

} // namespace hitmask::app
