"""A frame that stands on its pivot in the world."""

from __future__ import annotations

from dataclasses import dataclass

from .._content import Area, Numbers, Point, Vector
from . import native
from ._file import Sheet
from .native import LoadedFile, TileMap

_Stance = tuple[LoadedFile, int, int, Numbers, bool, bool, float]


@dataclass(eq=False)
class Character:
    """`at` is where the pivot is. The frame is flipped about it, and then turned clockwise.

    Queries use whole masks, so a punch that reaches past its frame hits. Results are in the world's pixels.
    """

    sheet: Sheet
    frame: int | str = 0
    at: Numbers = (0, 0)
    flip_x: bool = False
    flip_y: bool = False
    degrees: float = 0

    def hits(self, layer: int | str, other: Character, other_layer: int | str) -> bool:
        """Whether this layer of it overlaps that layer of the other, which may come from another file."""
        return native.character_hits(*self._on(layer), *other._on(other_layer))

    def hit_point(self, layer: int | str, other: Character, other_layer: int | str) -> Point | None:
        """The topmost shared pixel, and of those the leftmost."""
        return native.character_hit_point(*self._on(layer), *other._on(other_layer))

    def hits_map(self, layer: int | str, map: TileMap) -> bool:
        return native.character_hits_map(*self._on(layer), map)

    def bounds(self, layer: int | str = 0) -> Area:
        """A rectangle around the layer's solid pixels; all zeroes if there are none."""
        return native.character_bounds(*self._on(layer))

    def point(self, name: str) -> Vector | None:
        """A named point, flipped and turned with the frame; None if this frame lacks it."""
        return native.character_point(self._stance(), name)

    @property
    def corner(self) -> Point:
        """Where to draw the frame: its top-left corner, before it is flipped and turned about the pivot."""
        return native.character_corner(self._stance())

    def _stance(self) -> _Stance:
        sheet, frame = self.sheet, self.sheet.frames._position(self.frame)
        return sheet._file, sheet._index, frame, self.at, self.flip_x, self.flip_y, self.degrees

    def _on(self, layer: int | str) -> tuple[_Stance, int]:
        return self._stance(), self.sheet._layers._position(layer)
