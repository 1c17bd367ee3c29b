"""What a file holds besides its masks. The plain module and the compiled one give the same values."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

Point = tuple[int, int]
Vector = tuple[float, float]
Area = tuple[int, int, int, int]
Role = Literal["solid", "one-way", "sensor", "ladder"]
Side = Literal["open", "solid", "wrap"]
ShapeKind = Literal["box", "circle", "capsule", "unknown"]

# In the order of their numbers in a file.
ROLES: tuple[Role, ...] = ("solid", "one-way", "sensor", "ladder")
SIDES: tuple[Side, ...] = ("open", "solid", "wrap")
SHAPE_KINDS: tuple[ShapeKind, ...] = ("box", "circle", "capsule")

Value = TypeVar("Value")


class Numbers(Protocol):
    """A position, a size or a rectangle: a tuple, or pygame's Vector2 or Rect."""

    def __getitem__(self, index: int, /) -> float:
        ...


class FormatError(ValueError):
    """The bytes are no .hitmask file, or a damaged one, or one from a newer Hitmask."""

    __module__ = "hitmask"


def read_file(path: str | os.PathLike[str], parse: Callable[[bytes], Value]) -> Value:
    with open(path, "rb") as stream:
        try:
            return parse(stream.read())
        except FormatError as error:
            raise FormatError(f"{os.fspath(path)}: {error}") from None


def refuse_number(position: object) -> None:
    """For a call that would otherwise take a separate y for its next argument, and complain of that."""
    if isinstance(position, (int, float)):
        raise TypeError(f"expected (x, y), not {position!r}")


def first_of_each(pairs: Iterable[tuple[str, Value]]) -> dict[str, Value]:
    """Names need not be unique in a file, and a search finds the first."""
    found: dict[str, Value] = {}
    for name, value in pairs:
        found.setdefault(name, value)
    return found


class Named(Protocol):
    @property
    def name(self) -> str: ...


Item = TypeVar("Item", bound=Named)
_MOST_NAMES_SHOWN = 20


class _MissingName(KeyError):
    """Its argument is the name, as for any KeyError, but it reads as a sentence."""

    message = ""

    def __str__(self) -> str:
        return self.message


class Catalog(tuple[Item, ...]):
    """A tuple whose items can be found by name too. The kind and the sheet that has them are for messages."""

    _kind: str
    _owner: str

    # copy and pickle give only the items, and restore the rest afterwards.
    def __new__(cls, items: Iterable[Item], kind: str = "item", sheet: str | None = None) -> Catalog[Item]:
        catalog = tuple.__new__(cls, items)
        catalog._kind = kind
        catalog._owner = "the file" if sheet is None else f'the sheet "{sheet}"'
        return catalog

    @cached_property
    def _indices(self) -> dict[str, int]:
        return first_of_each((item.name, index) for index, item in enumerate(self))

    def _position(self, key: int | str) -> int:
        try:
            return self._indices[key] if isinstance(key, str) else range(len(self))[key]
        except KeyError:
            missing = _MissingName(key)
            missing.message = f'{self._owner} has no {self._kind} "{key}"; it has {self._names()}'
            raise missing from None
        except IndexError:
            indices = f"0 to {len(self) - 1}" if len(self) > 1 else "only 0" if self else "none"
            raise IndexError(f"{self._owner} has no {self._kind} {key}; it has {indices}") from None
        except TypeError:
            raise TypeError(f"expected the {self._kind}'s name or index, not {key!r}") from None

    def _names(self) -> str:
        shown = ", ".join(f'"{item.name}"' for item in self[:_MOST_NAMES_SHOWN]) or "none"
        hidden = len(self) - _MOST_NAMES_SHOWN
        return f"{shown} and {hidden} more" if hidden > 0 else shown

    def _find(self, key: int | str) -> Item:
        return self[self._position(key)]


@dataclass(frozen=True)
class Layer:
    """A kind of collision, such as a body or a hazard."""

    name: str
    color: tuple[int, int, int]
    role: Role = field(default="solid", compare=False)


def make_layer(name: str, color: int, role: int) -> Layer:
    red, green, blue = color.to_bytes(4, "big")[1:]
    return Layer(name, (red, green, blue), ROLES[role] if role < len(ROLES) else "sensor")


@dataclass(frozen=True)
class Frame:
    """The pivot and the points count from the top-left corner.

    The duration is in milliseconds, and 0 if unknown. A tile's class is its property "class".
    """

    name: str
    size: Point
    pivot: Vector
    duration: int
    properties: dict[str, str] = field(default_factory=dict, compare=False)
    points: dict[str, Vector] = field(default_factory=dict, compare=False)


@dataclass(frozen=True)
class Animation:
    """Each step is a frame and its duration in milliseconds."""

    name: str
    loops: bool
    steps: tuple[tuple[int, int], ...]

    def frame_at(self, milliseconds: float) -> int:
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


@dataclass(frozen=True)
class Shape:
    """A shape as the designer made it, from the frame's top-left corner. The mask has its pixels already."""

    name: str
    kind: ShapeKind
    bounds: Area


def make_shape(name: str, kind: int, bounds: Area) -> Shape:
    return Shape(name, SHAPE_KINDS[kind] if kind < len(SHAPE_KINDS) else "unknown", bounds)


class Sides(NamedTuple):
    """What lies beyond each side of a map's extent. Past a corner, a solid side wins."""

    left: Side = "open"
    top: Side = "open"
    right: Side = "open"
    bottom: Side = "open"


@dataclass(frozen=True)
class Tile:
    """A frame of a sheet, by their indices, and the column and row of the map where it was found."""

    sheet: int
    frame: int
    cell: Point


class SheetContent:
    name: str
    frames: Catalog[Frame]
    animations: Catalog[Animation]

    def frame(self, frame: int | str) -> Frame:
        return self.frames._find(frame)

    def animation(self, animation: int | str) -> Animation:
        return self.animations._find(animation)


AnySheet = TypeVar("AnySheet", bound=Named)
AnyMap = TypeVar("AnyMap", bound=Named)


class FileContent(Generic[AnySheet, AnyMap]):
    layers: Catalog[Layer]
    sheets: Catalog[AnySheet]
    maps: Catalog[AnyMap]

    def sheet(self, sheet: int | str = 0) -> AnySheet:
        return self.sheets._find(sheet)

    def map(self, map: int | str = 0) -> AnyMap:
        return self.maps._find(map)
