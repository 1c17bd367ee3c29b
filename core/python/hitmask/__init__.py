"""Loads a .hitmask file, and gives its frames and areas of its maps as pygame masks.

    masks = hitmask.load("game.hitmask")
    hero = masks.sheet("hero").mask(0, "solid")
    if masks.map("cave").overlap(hero, (x, y), "solid"):
        ...

Wherever a name is asked for, an index will do too. A name that is not there raises KeyError, and an index
IndexError.
"""

from __future__ import annotations

import math
import os
import struct
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol, TypeVar

import pygame
from pygame.mask import Mask
from pygame.rect import Rect

__all__ = ["Animation", "File", "FormatError", "Frame", "Layer", "Map", "Sheet", "load"]

_SIGNATURE = b"\x89HMASK\r\n"
_VERSION = 1
_LONGEST_SIDE = 32767
_MOST_CELLS = 1 << 28


class FormatError(ValueError):
    """The bytes are no .hitmask file, or a damaged one, or one from a newer Hitmask."""


def _require(condition: bool) -> None:
    if not condition:
        raise FormatError("The file is damaged. Export it again.")


class _Named(Protocol):
    @property
    def name(self) -> str: ...


_Item = TypeVar("_Item", bound=_Named)


class _Catalog(tuple[_Item, ...]):
    """A tuple whose items can be found by name too."""

    @cached_property
    def _indices(self) -> dict[str, int]:
        return {self[index].name: index for index in reversed(range(len(self)))}

    def _position(self, key: int | str) -> int:
        return self._indices[key] if isinstance(key, str) else range(len(self))[key]

    def _find(self, key: int | str) -> _Item:
        return self[self._position(key)]


class _Reader:
    def __init__(self, data: memoryview) -> None:
        self.rest = data

    def take(self, size: int) -> memoryview:
        _require(0 <= size <= len(self.rest))
        taken, self.rest = self.rest[:size], self.rest[size:]
        return taken

    def values(self, layout: str) -> tuple[Any, ...]:
        return struct.unpack("<" + layout, self.take(struct.calcsize("<" + layout)))

    def numbers(self, count: int, size: int) -> tuple[int, ...]:
        data = self.take(count * size)
        return struct.unpack(f"<{count}{'BHI'[size // 2]}", data)

    def number(self) -> int:
        return int.from_bytes(self.take(4), "little")

    def repeat(self) -> range:
        """Reads a count. Each thing counted takes bytes, so a false one soon runs out of them."""
        return range(self.number())

    def text(self) -> str:
        text = str(self.take(self.number()), "utf-8", "replace")
        _require("\0" not in text)
        return text


@dataclass
class _Bits:
    """A mask as the file stores it, which becomes a pygame mask when it is first needed."""

    size: tuple[int, int]
    rows: bytes

    @cached_property
    def mask(self) -> Mask:
        if not self.rows:
            return Mask(self.size)
        # A binary digit for each pixel makes a picture of one byte a pixel, with no loop in Python.
        digits = f"{int.from_bytes(self.rows, 'little'):0{8 * len(self.rows)}b}"[::-1].encode()
        picture = pygame.image.frombuffer(digits, (len(digits) // self.size[1], self.size[1]), "P")
        picture.set_colorkey(ord("0"))
        mask = Mask(self.size)
        mask.draw(pygame.mask.from_surface(picture), (0, 0))
        return mask


def _read_bits(reader: _Reader, width: int, height: int) -> _Bits:
    row_size = (width + 7) // 8
    rows = bytes(reader.take(row_size * height))
    _require(width % 8 == 0 or max(rows[row_size - 1::row_size], default=0) >> width % 8 == 0)
    return _Bits((width, height), rows)


def _read_masks(reader: _Reader) -> list[_Bits]:
    sizes = [reader.values("ii") for _ in reader.repeat()]
    _require(all(0 <= side <= _LONGEST_SIDE for size in sizes for side in size))
    return [_read_bits(reader, width, height) for width, height in sizes]


def _read_references(reader: _Reader, count: int, masks: Sequence[_Bits]) -> list[_Bits]:
    indices = reader.numbers(count, 4)
    _require(all(index < len(masks) for index in indices))
    return [masks[index] for index in indices]


@dataclass(frozen=True)
class Layer:
    """A kind of collision, such as a body or a hazard."""

    name: str
    color: tuple[int, int, int]


def _read_layer(reader: _Reader) -> Layer:
    name, (blue, green, red) = reader.text(), reader.values("BBBx")
    return Layer(name, (red, green, blue))


@dataclass(frozen=True)
class Frame:
    """The pivot counts from the top-left corner. The duration is in milliseconds, and 0 if unknown."""

    name: str
    size: tuple[int, int]
    pivot: tuple[float, float]
    duration: int
    _masks: Sequence[_Bits] = field(repr=False, compare=False)


@dataclass(frozen=True)
class Animation:
    """Each step is a frame and its duration in milliseconds."""

    name: str
    loops: bool
    steps: tuple[tuple[int, int], ...]

    def frame_at(self, milliseconds: int) -> int:
        """The frame that shows so long after the start. Without a loop, the last one stays.

        Raises IndexError if there are no steps.
        """
        total = sum(duration for _, duration in self.steps)
        left = milliseconds % total if self.loops and total else milliseconds
        for frame, duration in self.steps:
            left -= duration
            if left < 0:
                return frame
        return self.steps[-1][0]


class Sheet:
    """Frames and animations. Only a File makes these."""

    def __init__(self, reader: _Reader, layers: _Catalog[Layer], masks: Sequence[_Bits]) -> None:
        self.name = reader.text()
        self._layers = layers
        self.frames = _Catalog(self._read_frame(reader, masks) for _ in reader.repeat())
        self.animations = _Catalog(self._read_animation(reader) for _ in reader.repeat())

    def frame(self, frame: int | str) -> Frame:
        return self.frames._find(frame)

    def animation(self, animation: int | str) -> Animation:
        return self.animations._find(animation)

    def mask(self, frame: int | str, layer: int | str = 0) -> Mask:
        """Equal masks are one object, so copy it before you change it."""
        return self.frame(frame)._masks[self._layers._position(layer)].mask

    def _read_frame(self, reader: _Reader, masks: Sequence[_Bits]) -> Frame:
        name = reader.text()
        x, y, duration = reader.values("ffI")
        own = _read_references(reader, len(self._layers), masks)
        _require(math.isfinite(x + y) and all(bits.size == own[0].size for bits in own))
        return Frame(name, own[0].size if own else (0, 0), (x, y), duration, own)

    def _read_animation(self, reader: _Reader) -> Animation:
        name, flags = reader.text(), reader.number()
        steps = tuple((reader.number(), reader.number()) for _ in reader.repeat())
        _require(all(frame < len(self.frames) for frame, _ in steps))
        return Animation(name, bool(flags & 1), steps)


def _fits_32_bits(rect: Rect, steps: Sequence[int] = (1, 1)) -> bool:
    """Whether the rectangle still has a place and a size when each unit is so many pixels."""
    end = 1 << 31
    return all(0 <= length * step < end and -end <= start * step < end and (start + length) * step <= end
               for start, length, step in zip(rect.topleft, rect.size, steps))


class _Cells:
    """One layer of a map."""

    def __init__(self, reader: _Reader, masks: Sequence[_Bits]) -> None:
        self.size: tuple[int, ...] = reader.values("ii")
        self.grid, self.extent = Rect(*reader.values("4i")), Rect(*reader.values("4i"))
        self.tiles = _read_references(reader, reader.number(), masks)
        _require(all(0 < side <= _LONGEST_SIDE for side in self.size))
        _require(_fits_32_bits(self.grid, self.size) and _fits_32_bits(self.extent))
        _require(max(self.grid.width, 1) * self.grid.height <= _MOST_CELLS)
        _require(all(tile.size == self.size for tile in self.tiles))
        entry_size = 1 if len(self.tiles) <= 0xFF else 2 if len(self.tiles) <= 0xFFFF else 4
        self.entries = reader.numbers(self.grid.width * self.grid.height, entry_size)
        _require(max(self.entries, default=0) <= len(self.tiles))

    def touching(self, area: Rect) -> Iterator[tuple[Mask, tuple[int, int]]]:
        """The masks of the cells in the area, each with its offset from the area's corner."""
        (width, height), grid = self.size, self.grid
        for row in range(max(area.top // height, grid.top), min(-(-area.bottom // height), grid.bottom)):
            for column in range(max(area.left // width, grid.left), min(-(-area.right // width), grid.right)):
                if entry := self.entries[(row - grid.top) * grid.width + column - grid.left]:
                    yield self.tiles[entry - 1].mask, (column * width - area.x, row * height - area.y)


class Map:
    """The extent is the map's declared rectangle. Tiles may overhang it; beyond them all is empty.

    Only a File makes these.
    """

    def __init__(self, reader: _Reader, layers: _Catalog[Layer], masks: Sequence[_Bits]) -> None:
        self.name = reader.text()
        self._layers = layers
        self._cells = [_Cells(reader, masks) for _ in layers]
        self.extent = self._cells[0].extent if layers else Rect(0, 0, 0, 0)

    def mask(self, area: Rect | tuple[int, int, int, int] | None = None, layer: int | str = 0) -> Mask:
        """A new mask of the area, or else of the extent."""
        area = self.extent if area is None else Rect(area)
        mask = Mask(area.size)
        for cell, offset in self._cells[self._layers._position(layer)].touching(area):
            mask.draw(cell, offset)
        return mask

    def overlap(
        self, mask: Mask, position: tuple[float, float], layer: int | str = 0
    ) -> tuple[int, int] | None:
        """The topmost, then leftmost, pixel of the map that the mask hits, or None.

        The position is that of the mask's top-left corner, and is rounded down.
        """
        area = Rect((math.floor(position[0]), math.floor(position[1])), mask.get_size())
        cells = self._cells[self._layers._position(layer)]
        if not any(mask.overlap(cell, offset) for cell, offset in cells.touching(area)):
            return None
        shared = mask.overlap_mask(self.mask(area, layer), (0, 0))
        row = Mask((area.width, 1), fill=True)
        y = next(y for y in range(area.height) if shared.overlap(row, (0, y)))
        return area.x + next(x for x in range(area.width) if shared.get_at((x, y))), area.y + y


def _sections(data: bytes) -> Iterator[tuple[bytes, _Reader]]:
    """Those that this version knows, each of which must be read to its end."""
    if not data.startswith(_SIGNATURE):
        raise FormatError("It is not a .hitmask file.")
    content = memoryview(data)[:-4]
    _require(zlib.crc32(content) == int.from_bytes(data[-4:], "little"))
    reader = _Reader(content[len(_SIGNATURE):])
    version = reader.number()
    _require(version > 0)
    if version > _VERSION:
        raise FormatError(f"The file has format version {version}. Update the hitmask module.")
    while reader.rest:
        tag, section = bytes(reader.take(4)), _Reader(reader.take(reader.number()))
        if tag in (b"LAYR", b"MASK", b"SHET", b"TMAP"):
            yield tag, section
            _require(not section.rest)


class File:
    """The content of a .hitmask file. Raises FormatError if the bytes are anything else."""

    def __init__(self, data: bytes) -> None:
        sections = _sections(data)

        def next_section(wanted: bytes) -> _Reader:
            tag, reader = next(sections, (b"", _Reader(memoryview(b""))))
            _require(tag == wanted)
            return reader

        reader = next_section(b"LAYR")
        self.layers = _Catalog(_read_layer(reader) for _ in reader.repeat())
        masks = _read_masks(next_section(b"MASK"))
        sheets, maps = [], []
        for tag, reader in sections:
            if tag == b"SHET":
                sheets.append(Sheet(reader, self.layers, masks))
            else:
                _require(tag == b"TMAP")
                maps.append(Map(reader, self.layers, masks))
        self.sheets, self.maps = _Catalog(sheets), _Catalog(maps)

    def sheet(self, sheet: int | str = 0) -> Sheet:
        return self.sheets._find(sheet)

    def map(self, map: int | str = 0) -> Map:
        return self.maps._find(map)


def load(path: str | os.PathLike[str]) -> File:
    """Raises OSError if the file cannot be read, and FormatError if it holds something else."""
    with open(path, "rb") as stream:
        try:
            return File(stream.read())
        except FormatError as error:
            raise FormatError(f"{os.fspath(path)}: {error}") from None
