#pragma once

#include "model/base/ids.hpp"
#include "model/base/keywords.hpp"
#include "model/base/source_reference.hpp"
#include "model/base/tags.hpp"
#include "model/project/role.hpp"

#include <set>

namespace hitmask::app {

/// Which parts of a map make one collision layer.
struct MapChoice {
    /// Map layers whose tiles or objects collide; see `MapContent::isNamed`.
    QStringList layers = {};
    /// IntGrid layers whose cells collide whole, with the values that do. An empty set means all but 0.
    std::map<QString, std::set<int>> intGrids = {};
    /// For some of `layers`: which of its tiles and objects do.
    std::map<QString, TagFilter> filters = {};

    bool isEmpty() const { return layers.isEmpty() && intGrids.empty(); }
    /// A map layer, or with a filter some of what it holds.
    void take(const QString& path, const TagFilter& filter = {});
    void drop(const QString& path);
    /// Exactly these values of an IntGrid layer, so none for an empty set.
    void takeValues(const QString& name, const std::set<int>& values);
    /// These two change what becomes of a map layer's things with one tag, and leave the others as they are.
    void admit(const QString& path, const TagTest& test);
    void keepOut(const QString& path, const TagTest& test);

    bool operator==(const MapChoice&) const = default;
};

/// What lies beyond a map: at the left, top, right and bottom.
using MapSides = std::array<hm_side, 4>;
inline constexpr std::array sideNames = {"left", "top", "right", "bottom"};
inline constexpr auto sideKeywords = std::to_array<Keyword<hm_side>>({
    {HM_SIDE_OPEN, "open"},
    {HM_SIDE_SOLID, "solid"},
    {HM_SIDE_WRAP, "wrap"},
});

/// Everything that the user has said about one map. Its tilesets are the sheets with their sources.
struct MapEntry {
    MapId id = {};
    QString name;
    SourceReference source;
    /// For a collision layer without one, see `TileMap::choice`.
    std::map<LayerId, MapChoice> choices;
    /// The map layers that the user has decided on, by path, with their ids in the source or 0. While there
    /// are any, a layer that is renamed is followed, and a new one is a problem.
    std::map<QString, int> decidedLayers;
    MapSides sides = {};
    /// The tilesets whose sheets the user has removed. Any other gets a sheet when it joins the map.
    std::set<QString> omittedTilesets;
    /// Embedded tilesets that use the sheet of an equal one.
    std::map<QString, SheetId> sharedTilesets;

    bool operator==(const MapEntry&) const = default;
};

} // namespace hitmask::app
