"""The grids of one layer of a map: which mask each cell shows, and which tiles and objects made it."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from ._bits import LONGEST_SIDE, Bits
from ._content import Area, Point, Side, Sides, first_of_each
from ._reader import Reader, require
from ._sheet import Sheet

_MOST_CELLS = 1 << 28
_NO_INDEX = 0xFFFFFFFF


def _fits_32_bits(area: Area, steps: Point = (1, 1)) -> bool:
    """Whether the rectangle still has a place and a size when each unit is so many pixels."""
    end = 1 << 31
    return all(0 <= length * step < end and -end <= start * step < end and (start + length) * step <= end
               for start, length, step in zip(area[:2], area[2:], steps))


class _Grid:
    """A number for each cell, of which 0 stands for nothing."""

    def __init__(self, reader: Reader) -> None:
        width, height = reader.values("ii")
        self.cell_size: Point = width, height
        self._grid = reader.area()
        self._entries: tuple[int, ...] = ()
        require(all(0 < side <= LONGEST_SIDE for side in self.cell_size))
        require(_fits_32_bits(self._grid, self.cell_size))
        require(max(self._grid[2], 1) * self._grid[3] <= _MOST_CELLS)

    def _read_piece(self, reader: Reader, masks: Sequence[Bits]) -> Bits:
        piece = reader.one_of(masks)
        require(piece.size == self.cell_size)
        return piece

    def _read_entries(self, reader: Reader, highest: int) -> None:
        entry_size = 1 if highest <= 0xFF else 2 if highest <= 0xFFFF else 4
        self._entries = reader.numbers(self._grid[2] * self._grid[3], entry_size)
        require(max(self._entries, default=0) <= highest)

    def _under(self, area: Area) -> Iterator[tuple[int, int, int]]:
        """The number, the column and the row of each cell in the area that is not empty."""
        (x, y, across, down), (width, height), (left, top, columns, rows) = area, self.cell_size, self._grid
        for row in range(max(y // height, top), min(-(-(y + down) // height), top + rows)):
            for column in range(max(x // width, left), min(-(-(x + across) // width), left + columns)):
                if entry := self._entries[(row - top) * columns + column - left]:
                    yield entry, column, row


class Stretch(NamedTuple):
    """Pixels along one axis that show those from `shown` on, or that are all solid."""

    start: int
    length: int
    shown: int
    is_solid: bool


def _stretches(start: int, end: int, low: int, high: int, before: Side, after: Side) -> Iterator[Stretch]:
    while start < end:
        side = before if start < low else after if start >= high else "open"
        if side == "wrap":
            shown = low + (start - low) % (high - low)
            stop = min(end, start + high - shown)
        else:
            shown, stop = start, min(end, low if start < low else high if start < high else end)
        yield Stretch(start, stop - start, shown, side == "solid")
        start = stop


class Cells(_Grid):
    def __init__(self, reader: Reader, masks: Sequence[Bits]) -> None:
        super().__init__(reader)
        self.extent = reader.area()
        self.sides = Sides()
        require(_fits_32_bits(self.extent))
        self._tiles = [self._read_piece(reader, masks) for _ in reader.repeat()]
        self._read_entries(reader, len(self._tiles))

    def touching(self, area: Area) -> Iterator[tuple[Bits, Point]]:
        """The masks of the cells in the area, each with its offset from the area's corner."""
        width, height = self.cell_size
        for entry, column, row in self._under(area):
            yield self._tiles[entry - 1], (column * width - area[0], row * height - area[1])

    def is_plain(self, area: Area) -> bool:
        """Whether the area stays clear of solid and wrapping sides."""
        (x, y, across, down), (left, top, width, height) = area, self.extent
        crossed = x < left, y < top, x + across > left + width, y + down > top + height
        return all(side == "open" for side, crosses in zip(self.sides, crossed) if crosses)

    def patches(self, area: Area) -> Iterator[tuple[Stretch, Stretch]]:
        """The area, cut wherever it crosses a side of the extent or of one of its repeats."""
        (x, y, across, down), (left, top, width, height) = area, self.extent
        # An empty extent has nothing to repeat.
        sides = Sides(*("open" if side == "wrap" and not width * height else side for side in self.sides))
        for rows in _stretches(y, y + down, top, top + height, sides.top, sides.bottom):
            for columns in _stretches(x, x + across, left, left + width, sides.left, sides.right):
                yield columns, rows


class Origin(NamedTuple):
    """A tile, by the indices of its sheet and its frame; or with none, an object or an IntGrid value."""

    tile: tuple[int, int] | None
    properties: dict[str, str]


def _read_origin(reader: Reader, sheets: Sequence[Sheet], first_frames: Sequence[int]) -> Origin:
    """Its frame is counted through all the sheets. The last of `first_frames` is their total."""
    frame = reader.number()
    own = first_of_each((reader.text(), reader.text()) for _ in reader.repeat())
    if frame == _NO_INDEX:
        return Origin(None, own)
    require(frame < first_frames[-1])
    sheet = bisect_right(first_frames, frame) - 1
    frame -= first_frames[sheet]
    return Origin((sheet, frame), sheets[sheet].frames[frame].properties | own)


class Piles(_Grid):
    def __init__(self, reader: Reader, masks: Sequence[Bits], sheets: Sequence[Sheet]) -> None:
        super().__init__(reader)
        first_frames = list(accumulate((len(sheet.frames) for sheet in sheets), initial=0))
        origins = [_read_origin(reader, sheets, first_frames) for _ in reader.repeat()]
        self._piles = [(reader.index(earlier + 1), self._read_piece(reader, masks), reader.one_of(origins))
                       for earlier in reader.repeat()]
        self._read_entries(reader, len(self._piles))

    def at(self, x: int, y: int) -> Iterator[tuple[Origin, Point]]:
        """What makes the pixel solid, from the top, each with the pixel's cell."""
        for number, column, row in self._under((x, y, 1, 1)):
            while number:
                number, piece, origin = self._piles[number - 1]
                if piece.is_solid(x % self.cell_size[0], y % self.cell_size[1]):
                    yield origin, (column, row)
