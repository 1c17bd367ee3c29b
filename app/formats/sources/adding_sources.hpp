#pragma once

#include "formats/sources/source_library.hpp"

namespace hitmask::app {

/// How a source is to be used when it joins a project.
struct SourceSettings {
    Slicing slicing = {};
    /// In a new sheet, the id of a floor frame is its number.
    Recipe recipe = {};
    /// For each map; unset for its visible tile layers.
    std::optional<MapChoice> mapChoice = {};
    /// The user has seen `recipe` as it will be, so nothing of the layer's takes its place.
    bool isRecipeFinal = false;
    /// Whether masks may reach outside their frames. Unset, those of sprites may and those of tiles may not.
    std::optional<bool> overhangs = false;
    /// The art's slices that are boxes of the layer.
    std::set<QString> slices = {};
};

/// Adds each sheet and map of a source, with the recipe and the choice of map layers on `layer`, and gives
/// the sheets. A map or a tileset that the project has already is not added again, and stays as it is. On
/// failure the project stays as it was.
Result<std::vector<SheetId>> addSource(Project& project, const QStringList& paths, const Source& source,
                                       const SourceSettings& settings, LayerId layer);

} // namespace hitmask::app
