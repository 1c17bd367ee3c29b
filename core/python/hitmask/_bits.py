"""Masks as the file stores them, which become pygame masks when they are first needed."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from ._content import Point
from ._reader import Reader, require

if TYPE_CHECKING:
    from pygame.mask import Mask

LONGEST_SIDE = 32767


def pygame_mask(size: Point, pixels: bytes, empty: int) -> Mask:
    """From rows of one byte a pixel, which may be longer than the mask is wide."""
    import pygame

    mask = pygame.mask.Mask(size)
    if pixels:
        picture = pygame.image.frombuffer(pixels, (len(pixels) // size[1], size[1]), "P")
        picture.set_colorkey(empty)
        mask.draw(pygame.mask.from_surface(picture), (0, 0))
    return mask


@dataclass
class Bits:
    size: Point
    rows: bytes

    def is_solid(self, x: int, y: int) -> bool:
        return bool(self.rows[y * ((self.size[0] + 7) // 8) + x // 8] >> x % 8 & 1)

    @cached_property
    def mask(self) -> Mask:
        # A binary digit for each pixel makes a picture of one byte a pixel, with no loop in Python.
        digits = f"{int.from_bytes(self.rows, 'little'):0{8 * len(self.rows)}b}" if self.rows else ""
        return pygame_mask(self.size, digits[::-1].encode(), ord("0"))


def _read_bits(reader: Reader, width: int, height: int) -> Bits:
    row_size = (width + 7) // 8
    rows = bytes(reader.take(row_size * height))
    require(width % 8 == 0 or max(rows[row_size - 1::row_size], default=0) >> width % 8 == 0)
    return Bits((width, height), rows)


def read_masks(reader: Reader) -> list[Bits]:
    sizes = [reader.values("ii") for _ in reader.repeat()]
    require(all(0 <= side <= LONGEST_SIDE for size in sizes for side in size))
    return [_read_bits(reader, width, height) for width, height in sizes]
