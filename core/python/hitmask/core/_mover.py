"""A body that moves among walls, jump-through platforms, ladders and sensors."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from .._content import Numbers, Point, Role, Vector
from . import _native
from ._native import Mask, TileMap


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


def _plain(obstacles: Iterable[Obstacle]) -> list[tuple[Mask | TileMap, str, Numbers]]:
    return [(obstacle.shape, obstacle.role, obstacle.at) for obstacle in obstacles]


def move(obstacles: Iterable[Obstacle], body: Mask, start: Numbers, goal: Numbers, *, step_height: int = 0,
         snap_distance: int = 0, corner_nudge: int = 0, drop_through: bool = False) -> MoveResult:
    """Goes towards the goal pixel by pixel, and leaves out the steps that are blocked.

    The body rises by up to `step_height` to get a pixel sideways, and drops by up to `snap_distance` to
    follow the ground. Seen from above, it shifts by up to `corner_nudge` to get round a corner. With
    `drop_through`, one-way obstacles do not hold it.
    """
    listed = list(obstacles)
    position, ground, blocked_x, blocked_y, stuck, touches = _native.move(
        _plain(listed), body, start, goal, step_height, snap_distance, corner_nudge, drop_through)
    return MoveResult(position,
                      Ground(listed[ground[0]], *ground[1:]) if ground else None,
                      Blocker(listed[blocked_x[0]], blocked_x[1]) if blocked_x else None,
                      Blocker(listed[blocked_y[0]], blocked_y[1]) if blocked_y else None,
                      stuck,
                      [Touch(listed[index], pixel, touching) for index, pixel, touching in touches])


def push_out(obstacles: Iterable[Obstacle], body: Mask, at: Numbers, limit: int) -> Point | None:
    """The nearest position within `limit` pixels that is clear of all the solid obstacles."""
    return _native.push_out(_plain(obstacles), body, at, limit)
