"""A file that the compiled library has read. What it hands out keeps it alive."""

from __future__ import annotations

import os

from .._content import (Animation, Area, Catalog, FileContent, FormatError, Frame, Layer, Numbers, Point,
                        Shape, SheetContent, Tile, first_of_each, make_layer, make_shape, read_file,
                        refuse_number)
from ._mover import Obstacle
from .native import LoadedFile, Mask, TileMap


class Sheet(SheetContent):
    """Frames and animations. Only a File makes these."""

    def __init__(self, file: LoadedFile, layers: Catalog[Layer], index: int, name: str) -> None:
        self._file, self._layers, self._index = file, layers, index
        self.name = name
        frames = (Frame(title, size, pivot, duration, first_of_each(properties), first_of_each(points))
                  for title, size, pivot, duration, properties, points in file.frames(index))
        animations = (Animation(title, loops, tuple(steps)) for title, loops, steps in file.animations(index))
        self.frames = Catalog(frames, "frame", name)
        self.animations = Catalog(animations, "animation", name)

    def mask(self, frame: int | str, layer: int | str = 0) -> Mask:
        """The part inside the frame."""
        return self._file.mask(*self._indices(frame, layer))

    def masks(self, layer: int | str = 0) -> list[Mask]:
        """One layer of every frame: the tile set for a TileMap."""
        return [self.mask(frame, layer) for frame in range(len(self.frames))]

    def whole_mask(self, frame: int | str, layer: int | str = 0) -> tuple[Mask, Point]:
        """With what reaches past the frame, and where its top-left corner lies from the frame's."""
        return self._file.whole_mask(*self._indices(frame, layer))

    def shapes(self, frame: int | str, layer: int | str = 0) -> tuple[Shape, ...]:
        return tuple(make_shape(*shape) for shape in self._file.shapes(*self._indices(frame, layer)))

    def _indices(self, frame: int | str, layer: int | str) -> tuple[int, int, int]:
        return self._index, self.frames._position(frame), self._layers._position(layer)


class Level:
    """A map of the file, with a TileMap for each layer. Only a File makes these.

    Positions are in the map's own pixels. `place` is where its pixel (0, 0) lies in its world.
    """

    def __init__(self, file: LoadedFile, layers: Catalog[Layer], index: int, name: str, place: Point) -> None:
        self._file, self._layers, self._index = file, layers, index
        self._maps = [file.map(index, layer) for layer in range(len(layers))]
        self.name = name
        self.place = place
        self.extent: Area = self._maps[0].extent if layers else (0, 0, 0, 0)

    def layer(self, layer: int | str = 0) -> TileMap:
        """The same object each time, so what is carved from it stays away."""
        return self._maps[self._layers._position(layer)]

    def obstacles(self, at: Numbers = (0, 0)) -> list[Obstacle]:
        """A new list for the mover: each layer with its role, in the order of the layers."""
        return [Obstacle(self._maps[index], each.role, at, index) for index, each in enumerate(self._layers)]

    def tile_at(self, position: Numbers, layer: int | str = 0) -> Tile | None:
        """The topmost tile that makes this pixel solid in the file. Always None without --keep-tiles."""
        refuse_number(position)
        found = self._file.tile_at(self._index, self._layers._position(layer), position)
        return Tile(*found) if found else None

    def property_at(self, position: Numbers, name: str, layer: int | str = 0) -> str | None:
        """A property, such as "class", of the topmost tile, object or IntGrid value that does."""
        refuse_number(position)
        return self._file.property_at(self._index, self._layers._position(layer), position, name)


class File(FileContent[Sheet, Level]):
    """The content of a .hitmask file. Raises FormatError if the bytes are anything else."""

    def __init__(self, data: bytes | bytearray | memoryview) -> None:
        try:
            file = LoadedFile(data)
        except ValueError as error:
            raise FormatError(*error.args) from None
        self.layers = Catalog([make_layer(*layer) for layer in file.layers()], "layer")
        self.sheets = Catalog([Sheet(file, self.layers, *each) for each in enumerate(file.sheets())], "sheet")
        levels = (Level(file, self.layers, index, *map) for index, map in enumerate(file.maps()))
        self.maps = Catalog(levels, "map")


def load(path: str | os.PathLike[str]) -> File:
    """Raises OSError if the file cannot be read, and FormatError if it holds something else."""
    return read_file(path, File)
