#pragma once

#include "model/maps/map_content.hpp"

namespace hitmask::app {

/// What a designer's words say about collision, by the conventions of Tiled's and LDtk's users.
enum class Meaning {
    Unknown,
    /// It says so outright, as "Collisions" or `solid=true` do.
    Collision,
    /// It sounds solid: "Terrain", "Walls".
    Terrain,
    /// Solid in a platformer, and walked on when seen from above.
    Ground,
    /// Solid, or beside other terrain, one-way.
    Platform,
    /// Trees and houses: solid when seen from above, and passed by in a platformer.
    Standing,
    OneWay,
    Ladder,
    Hazard,
    Water,
    /// Behind or before the player, or there for the game's logic.
    Scenery,
    /// Beside the player, so that some of it may collide.
    Decoration,
};

Meaning meaningOfName(const QString& name);
bool isForeground(const QString& name);
/// Seen from above, such a layer holds what the player walks before and behind.
bool isFringe(const QString& name);
/// By its properties, its class, its name, and then its groups.
Meaning meaningOfLayer(const MapLayer& layer);

struct TagMeaning {
    Meaning meaning = Meaning::Unknown;
    /// The tag that says so.
    TagTest test = {};
};

/// Of a tile, an object or an IntGrid value. A ladder that is also marked as colliding is a ladder.
TagMeaning meaningOfTags(const Tags& tags);
/// Phaser's way to say one-way takes two tags: the top collides, and the bottom does not. For such tags, the
/// filter that picks their like.
std::optional<TagFilter> oneWayBySides(const Tags& tags);

/// Whether it has a collision layer of its own, apart from the solid one.
bool isSpecial(Meaning meaning);
bool isScenery(Meaning meaning);

} // namespace hitmask::app
