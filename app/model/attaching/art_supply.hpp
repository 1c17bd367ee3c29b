#pragma once

#include "model/snapshot/sheet.hpp"
#include "model/snapshot/tile_map.hpp"

namespace hitmask::app {

/// Where a snapshot's art comes from. The model itself reads no files.
class ArtSupply {
public:
    virtual ~ArtSupply() = default;

    /// Until a source changes, each call gives the very same object. Without art there is a failure.
    virtual LoadedArt artOf(const SourceReference& source) = 0;
    virtual LoadedMap mapOf(const SourceReference& source) = 0;
    /// All that its files have, whatever the part.
    virtual std::vector<SharedMap> mapsOf(const SourceReference& source) = 0;
};

} // namespace hitmask::app
