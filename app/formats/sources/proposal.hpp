#pragma once

#include "formats/sources/adding_sources.hpp"

namespace hitmask::app {

/// What a source's content suggests for it. This takes a while on a large one, so any thread may do it.
struct SourceProposal {
    SourceSettings settings;
    /// For a plain picture, the grids that it may have been drawn on, best first.
    std::vector<Grid> grids;

    /// With a `slicing`, the recipe is the one that suits that.
    static SourceProposal of(const Source& source, const std::optional<Slicing>& slicing = {});
};

/// `guessGrids` for a plain picture, helped by its file's name and by the tilesets and atlases beside it.
std::vector<Grid> guessGridsOfFile(const Art& art);

/// Whether the source is one plain picture, which the user may slice.
bool isSliceable(const Source& source);

} // namespace hitmask::app
