"""Areas of a map as pygame masks, and what lies at its pixels."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ._bits import Bits
from ._cells import Cells, Origin, Piles
from ._content import SIDES, Area, Catalog, Layer, Point, Sides, Tile, Vector, refuse_number
from ._reader import Reader, require
from ._sheet import Sheet

if TYPE_CHECKING:
    from pygame.mask import Mask
    from pygame.rect import Rect


def _draw_cells(cells: Cells, area: Area) -> Mask:
    from pygame.mask import Mask

    mask = Mask(area[2:])
    for cell, offset in cells.touching(area):
        mask.draw(cell.mask, offset)
    return mask


def _draw(cells: Cells, area: Area) -> Mask:
    from pygame.mask import Mask

    if cells.is_plain(area):
        return _draw_cells(cells, area)
    mask = Mask(area[2:])
    for across, down in cells.patches(area):
        size = across.length, down.length
        is_solid = across.is_solid or down.is_solid
        patch = Mask(size, fill=True) if is_solid else _draw_cells(cells, (across.shown, down.shown, *size))
        mask.draw(patch, (across.start - area[0], down.start - area[1]))
    return mask


class Map:
    """Positions are in the map's own pixels, and are rounded down. Only a File makes these.

    `place` is where its pixel (0, 0) lies in its world.
    """

    def __init__(self, reader: Reader, layers: Catalog[Layer], masks: Sequence[Bits]) -> None:
        self.name = reader.text()
        self.place: Point = (0, 0)
        self._layers = layers
        self._cells = [Cells(reader, masks) for _ in layers]
        self._piles: dict[int, Piles] = {}

    @cached_property
    def extent(self) -> Rect:
        """The declared rectangle. Tiles may overhang it; beyond them all is empty, unless `sides` says so."""
        from pygame.rect import Rect

        return Rect(self._cells[0].extent if self._cells else (0, 0, 0, 0))

    def sides(self, layer: int | str = 0) -> Sides:
        return self._cells[self._layers._position(layer)].sides

    def mask(self, area: Rect | Area | None = None, layer: int | str = 0) -> Mask:
        """A new mask of the area, or else of the extent."""
        from pygame.rect import Rect

        area = self.extent if area is None else Rect(area)
        return _draw(self._cells[self._layers._position(layer)], (area.x, area.y, area.width, area.height))

    def overlap(self, mask: Mask, position: Vector, layer: int | str = 0) -> Point | None:
        """The topmost, then leftmost, pixel of the map that the mask hits, or None.

        The position is that of the mask's top-left corner.
        """
        left, top, width, height = area = math.floor(position[0]), math.floor(position[1]), *mask.get_size()
        cells = self._cells[self._layers._position(layer)]
        if cells.is_plain(area) and not any(mask.overlap(cell.mask, at) for cell, at in cells.touching(area)):
            return None
        from pygame.mask import Mask

        shared = mask.overlap_mask(_draw(cells, area), (0, 0))
        row = Mask((width, 1), fill=True)
        for y in range(height):
            if shared.overlap(row, (0, y)):
                return left + next(x for x in range(width) if shared.get_at((x, y))), top + y
        return None

    def tile_at(self, position: Vector, layer: int | str = 0) -> Tile | None:
        """The topmost tile that makes this pixel solid. Always None in a file without --keep-tiles."""
        found = self._origins_at(position, layer)
        return next((Tile(*origin.tile, cell) for origin, cell in found if origin.tile), None)

    def property_at(self, position: Vector, name: str, layer: int | str = 0) -> str | None:
        """A property, such as "class", of the topmost tile, object or IntGrid value that does."""
        return next((origin.properties.get(name) for origin, _ in self._origins_at(position, layer)), None)

    def _origins_at(self, position: Vector, layer: int | str) -> Iterator[tuple[Origin, Point]]:
        refuse_number(position)
        index = self._layers._position(layer)
        pixel = math.floor(position[0]), math.floor(position[1]), 1, 1
        across, down = next(self._cells[index].patches(pixel))
        if index in self._piles and not (across.is_solid or down.is_solid):
            yield from self._piles[index].at(across.shown, down.shown)

    def _read_place(self, reader: Reader) -> None:
        x, y = reader.values("ii")
        self.place = x, y

    def _read_sides(self, reader: Reader) -> None:
        for cells in self._cells:
            numbers = reader.numbers(4, 1)
            require(max(numbers) < len(SIDES))
            cells.sides = Sides(*(SIDES[number] for number in numbers))

    def _read_piles(self, reader: Reader, masks: Sequence[Bits], sheets: Sequence[Sheet]) -> None:
        layer = reader.index(len(self._layers))
        require(layer > next(reversed(self._piles), -1))
        self._piles[layer] = Piles(reader, masks, sheets)
