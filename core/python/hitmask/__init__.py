"""Loads a .hitmask file, and gives its frames and areas of its maps as pygame masks.

    masks = hitmask.load("game.hitmask")
    hero = masks.sheet("hero").mask(0, "solid")
    if masks.map("cave").overlap(hero, (x, y), "solid"):
        ...

Wherever a name is asked for, an index will do too. A name that is not there raises KeyError, and an index
IndexError.

This is plain Python, and imports pygame when the first mask is asked for. hitmask.core is the compiled
library, with its quicker queries and its mover.
"""

from ._content import Animation, FormatError, Frame, Layer, Role, Shape, ShapeKind, Side, Sides, Tile
from ._file import File, load
from ._map import Map
from ._sheet import Sheet

__all__ = ["Animation", "File", "FormatError", "Frame", "Layer", "Map", "Role", "Shape", "ShapeKind",
           "Sheet", "Side", "Sides", "Tile", "load"]
