#pragma once

#include "model/art/grid_hints.hpp"
#include "model/art/slicing.hpp"

/// What a picture suggests. Each guess depends on its arguments alone, so it can be repeated.
namespace hitmask::app {

/// A handful of grids that the picture may have been drawn on, best first. For what is clearly on no
/// grid, the first is the whole picture as one tile.
std::vector<Grid> guessGrids(const QImage& image, const GridHints& hints = {});

/// Alpha where there is transparency. Otherwise the background's colour as key, with a tolerance where lossy
/// compression has smeared it.
Recipe proposeRecipe(const Art& art);
/// The same for a picture that is to be sliced so; but the floor rule if it is an opaque tileset.
Recipe proposeRecipe(const Art& art, const Slicing& slicing);

/// The best grid; islands for loose sprites; or the source's own frames, which for one sprite is one frame.
Slicing proposeSlicing(const Art& art, const GridHints& hints = {});

} // namespace hitmask::app
