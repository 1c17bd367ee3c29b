"""A sheet's frames as pygame masks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ._bits import LONGEST_SIDE, Bits
from ._content import Animation, Catalog, Frame, Layer, Point, Shape, SheetContent, make_shape
from ._reader import Reader, require

if TYPE_CHECKING:
    from pygame.mask import Mask


class Sheet(SheetContent):
    """Frames and animations. Only a File makes these."""

    def __init__(self, reader: Reader, layers: Catalog[Layer], masks: Sequence[Bits]) -> None:
        self.name = reader.text()
        self._layers = layers
        self._file_masks = masks
        self._masks: list[list[Bits]] = []
        self._whole_masks: dict[tuple[int, int], tuple[Bits, Point]] = {}
        self._shapes: dict[tuple[int, int], list[Shape]] = {}
        self.frames = Catalog([self._read_frame(reader) for _ in reader.repeat()], "frame", self.name)
        animations = [self._read_animation(reader) for _ in reader.repeat()]
        self.animations = Catalog(animations, "animation", self.name)

    def mask(self, frame: int | str, layer: int | str = 0) -> Mask:
        """The part inside the frame. Equal masks are one object, so copy it before you change it."""
        return self._masks[self.frames._position(frame)][self._layers._position(layer)].mask

    def whole_mask(self, frame: int | str, layer: int | str = 0) -> tuple[Mask, Point]:
        """With what reaches past the frame, and where its top-left corner lies from the frame's."""
        if whole := self._whole_masks.get((self.frames._position(frame), self._layers._position(layer))):
            return whole[0].mask, whole[1]
        return self.mask(frame, layer), (0, 0)

    def shapes(self, frame: int | str, layer: int | str = 0) -> tuple[Shape, ...]:
        return tuple(self._shapes.get((self.frames._position(frame), self._layers._position(layer)), ()))

    def _read_frame(self, reader: Reader) -> Frame:
        name, pivot, duration = reader.text(), reader.vector(), reader.number()
        own = [reader.one_of(self._file_masks) for _ in self._layers]
        require(all(bits.size == own[0].size for bits in own))
        self._masks.append(own)
        return Frame(name, own[0].size if own else (0, 0), pivot, duration)

    def _read_animation(self, reader: Reader) -> Animation:
        name, flags = reader.text(), reader.number()
        steps = tuple((reader.index(len(self.frames)), reader.number()) for _ in reader.repeat())
        return Animation(name, bool(flags & 1), steps)

    def _owners(self, reader: Reader, with_layers: bool) -> Iterator[tuple[int, int]]:
        """The frame and the layer that each of a section's records starts with. They never fall."""
        previous = (0, 0)
        for _ in reader.repeat():
            owner = reader.index(len(self.frames)), reader.index(len(self._layers)) if with_layers else 0
            require(owner >= previous)
            previous = owner
            yield owner

    def _read_properties(self, reader: Reader) -> None:
        for frame, _ in self._owners(reader, with_layers=False):
            self.frames[frame].properties.setdefault(reader.text(), reader.text())

    def _read_whole_masks(self, reader: Reader) -> None:
        for owner in self._owners(reader, with_layers=True):
            bits, (x, y) = reader.one_of(self._file_masks), reader.values("ii")
            require(owner not in self._whole_masks and max(abs(x), abs(y)) <= LONGEST_SIDE)
            self._whole_masks[owner] = bits, (x, y)

    def _read_shapes(self, reader: Reader) -> None:
        for owner in self._owners(reader, with_layers=True):
            kind, name = reader.number(), reader.text()
            shape = make_shape(name, kind, reader.area())
            width, height = shape.bounds[2:]
            require(width > 0 and height > 0 and (shape.kind != "circle" or width == height))
            self._shapes.setdefault(owner, []).append(shape)

    def _read_points(self, reader: Reader) -> None:
        for frame, _ in self._owners(reader, with_layers=False):
            self.frames[frame].points.setdefault(reader.text(), reader.vector())
