"""The compiled library: quick queries on masks and maps, the mover, crowds and characters.

    level = hitmask.core.load("game.hitmask").map("cave")
    result = hitmask.core.move(level.obstacles(), body, (x, y), (x + 2, y + 1), step_height=2)

x grows to the right and y downwards. A position names a frame's top-left corner, and is rounded down.
Wherever a name is asked for, an index will do too. Only the functions that take pygame's objects need pygame.
"""

try:
    from .native import Contact, Mask, Pose, TileMap, find_hits
except ModuleNotFoundError as error:
    raise ImportError("hitmask.core has not been compiled. Install the package with pip where there is a "
                      "C++20 compiler and Python's headers; pip's -v shows why it failed.",
                      name=__name__) from error

from .._content import Animation, FormatError, Frame, Layer, Role, Shape, ShapeKind, Side, Sides, Tile
from ._character import Character
from ._file import File, Level, Sheet, load
from ._mover import Blocker, Ground, MoveResult, Obstacle, Touch, move, push_out
from ._sprites import from_pygame, from_surface, groupcollide, spritecollide, spritecollideany, to_pygame

__all__ = ["Animation", "Blocker", "Character", "Contact", "File", "FormatError", "Frame", "Ground", "Layer",
           "Level", "Mask", "MoveResult", "Obstacle", "Pose", "Role", "Shape", "ShapeKind", "Sheet", "Side",
           "Sides", "Tile", "TileMap", "Touch", "find_hits", "from_pygame", "from_surface", "groupcollide",
           "load", "move", "push_out", "spritecollide", "spritecollideany", "to_pygame"]
