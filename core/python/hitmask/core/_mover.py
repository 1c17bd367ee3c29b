"""A body that moves among walls, jump-through platforms, ladders and sensors."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from .._content import Numbers, Point, Role, Vector
from . import native
from .native import Mask, TileMap


@dataclass(eq=False)
class Obstacle:
    """A map or a mask at a place in the world. `layer` is set for those of a Level."""

    shape: Mask | TileMap
    role: Role = "solid"
    at: Numbers = (0, 0)
    layer: int | None = None


# Results are not tuples, so that they can gain members; and not frozen, which would slow every move.
@dataclass(slots=True)
class Blocker:
    """An obstacle, and the pixel of the world at which it is in the way."""

    obstacle: Obstacle
    pixel: Point


@dataclass(slots=True)
class Ground:
    obstacle: Obstacle
    pixel: Point
    normal: Vector


@dataclass(slots=True)
class Touch:
    """A sensor or a ladder on the way: where it was first touched, and whether it still is at the end."""

    obstacle: Obstacle
    pixel: Point
    touching: bool


@dataclass(slots=True)
class MoveResult:
    """A body that starts in a solid obstacle is stuck, and stays where it is. Push it out first."""

    position: Point
    ground: Ground | None
    blocked_x: Blocker | None
    blocked_y: Blocker | None
    stuck: bool
    touches: list[Touch]


_WAYS_TO_OBSTACLES = "use a level's obstacles(), or [Obstacle(shape)] for a Mask or a TileMap"


def _listed(obstacles: Iterable[Obstacle]) -> list[Obstacle]:
    try:
        each = iter(obstacles)
    except TypeError:
        raise TypeError(f"expected a list of obstacles, not {obstacles!r}; {_WAYS_TO_OBSTACLES}") from None
    return list(each)


def _plain(obstacles: list[Obstacle]) -> list[tuple[Mask | TileMap, str, Numbers]]:
    try:
        return [(obstacle.shape, obstacle.role, obstacle.at) for obstacle in obstacles]
    except AttributeError as error:
        raise TypeError(f"expected an Obstacle, but {error}; {_WAYS_TO_OBSTACLES}") from error


def move(obstacles: Iterable[Obstacle], body: Mask, start: Numbers, goal: Numbers, *, step_height: int = 0,
         snap_distance: int = 0, corner_nudge: int = 0, drop_through: bool = False) -> MoveResult:
    """Goes towards the goal pixel by pixel, and leaves out the steps that are blocked.

    The body rises by up to `step_height` to get a pixel sideways, and drops by up to `snap_distance` to
    follow the ground. Seen from above, it shifts aside by up to `corner_nudge` for each blocked step, to get
    round a corner or along a slanted wall. With `drop_through`, one-way obstacles do not hold it.
    """
    listed = _listed(obstacles)
    position, ground, blocked_x, blocked_y, stuck, touches = native.move(
        _plain(listed), body, start, goal, step_height, snap_distance, corner_nudge, drop_through)
    return MoveResult(position,
                      Ground(listed[ground[0]], *ground[1:]) if ground else None,
                      Blocker(listed[blocked_x[0]], blocked_x[1]) if blocked_x else None,
                      Blocker(listed[blocked_y[0]], blocked_y[1]) if blocked_y else None,
                      stuck,
                      [Touch(listed[index], pixel, touching) for index, pixel, touching in touches])


def push_out(obstacles: Iterable[Obstacle], body: Mask, at: Numbers, limit: int) -> Point | None:
    """The nearest position within `limit` pixels that is clear of all the solid obstacles."""
    return native.push_out(_plain(_listed(obstacles)), body, at, limit)
