"""The values that a file's sections are made of."""

from __future__ import annotations

import math
import struct
from collections.abc import Sequence
from typing import Any, TypeVar

from ._content import Area, FormatError, Vector

Item = TypeVar("Item")


def require(condition: bool) -> None:
    if not condition:
        raise FormatError("The file is damaged. Export it again.")


class Reader:
    def __init__(self, data: memoryview) -> None:
        self.rest = data

    def take(self, size: int) -> memoryview:
        require(0 <= size <= len(self.rest))
        taken, self.rest = self.rest[:size], self.rest[size:]
        return taken

    def values(self, layout: str) -> tuple[Any, ...]:
        return struct.unpack("<" + layout, self.take(struct.calcsize("<" + layout)))

    def numbers(self, count: int, size: int) -> tuple[int, ...]:
        data = self.take(count * size)
        return struct.unpack(f"<{count}{'BHI'[size // 2]}", data)

    def number(self) -> int:
        return int.from_bytes(self.take(4), "little")

    def index(self, count: int) -> int:
        index = self.number()
        require(index < count)
        return index

    def one_of(self, items: Sequence[Item]) -> Item:
        return items[self.index(len(items))]

    def repeat(self) -> range:
        """Reads a count. Each thing counted takes bytes, so a false one soon runs out of them."""
        return range(self.number())

    def text(self) -> str:
        text = str(self.take(self.number()), "utf-8", "replace")
        require("\0" not in text)
        return text

    def vector(self) -> Vector:
        x, y = self.values("ff")
        require(math.isfinite(x + y))
        return x, y

    def area(self) -> Area:
        x, y, width, height = self.values("4i")
        return x, y, width, height
