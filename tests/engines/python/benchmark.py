"""Times hitmask.core beside pygame, once it has checked that they agree. It needs the compiled package."""

import random
import time
from collections.abc import Callable
from typing import Any

import pygame

from hitmask import core

ROUNDS = 40
SCREEN = (1280, 720)


class Thing(pygame.sprite.Sprite):
    def __init__(self, number: int, mask: Any, rect: pygame.rect.Rect) -> None:
        super().__init__()
        self.number, self.mask, self.rect = number, mask, rect


def blob(dice: random.Random, size: int) -> pygame.mask.Mask:
    picture = pygame.Surface((size, size), pygame.SRCALPHA)
    for _ in range(4):
        radius = dice.uniform(size / 8, size / 3)
        pygame.draw.circle(picture, "white", [dice.uniform(radius, size - radius) for _ in "xy"], radius)
    return pygame.mask.from_surface(picture)


def tuned_by_hand(first: Any, second: Any) -> dict[Any, list[Any]]:
    """Rectangles in one call for each sprite, and masks only for those that meet."""
    others = second.sprites()
    rects = [other.rect for other in others]
    hits = {}
    for sprite in first.sprites():
        rect = sprite.rect
        if near := rect.collidelistall(rects):
            overlap, x, y = sprite.mask.overlap, rect.x, rect.y
            if found := [others[at] for at in near
                         if overlap(others[at].mask, (rects[at].x - x, rects[at].y - y))]:
                hits[sprite] = found
    return hits


def compare(title: str, ours: Callable[[], object], theirs: Callable[[], object], calls: int = 1) -> None:
    """The best of interleaved rounds, so that both meet the same noise."""
    best = [float("inf")] * 2
    for _ in range(ROUNDS):
        for side, work in enumerate((ours, theirs)):
            for _ in range(3):
                started = time.perf_counter()
                work()
                best[side] = min(best[side], (time.perf_counter() - started) / calls)
    print(f"{title:58} {best[0] * 1e6:9.3f} us {best[1] * 1e6:11.3f} us {best[1] / best[0]:7.1f}x")


def require_same(ours: object, theirs: object) -> None:
    if ours != theirs:
        raise SystemExit("hitmask.core and pygame disagree.")


def compare_groups(dice: random.Random) -> None:
    masks = [(mask, core.from_pygame(mask)) for mask in (blob(dice, 32) for _ in range(32))]
    places = [(dice.choice(masks), pygame.Rect([dice.randrange(side) for side in SCREEN], (32, 32)))
              for _ in range(700)]

    def groups(side: int) -> tuple[Any, Any]:
        sprites = [Thing(number, pair[side], rect) for number, (pair, rect) in enumerate(places)]
        return pygame.sprite.Group(sprites[:200]), pygame.sprite.Group(sprites[200:])

    def numbers(hits: dict[Any, list[Any]]) -> object:
        return {sprite.number: [other.number for other in others] for sprite, others in hits.items()}

    theirs, ours = groups(0), groups(1)
    by_masks: Any = pygame.sprite.collide_mask
    rivals: dict[str, Callable[[], Any]] = {
        "tuned by hand": lambda: tuned_by_hand(*theirs),
        "with collide_mask": lambda: pygame.sprite.groupcollide(*theirs, False, False, by_masks),
    }
    for name, rival in rivals.items():
        require_same(numbers(core.groupcollide(*ours)), numbers(rival()))
        compare(f"200 against 500 sprites, pygame {name}", lambda: core.groupcollide(*ours), rival)


def compare_pairs(dice: random.Random, size: int) -> None:
    masks = [(mask, core.from_pygame(mask)) for mask in (blob(dice, size) for _ in range(32))]
    offsets = range(1 - size, size)
    tests = [(dice.choice(masks), dice.choice(masks), (dice.choice(offsets), dice.choice(offsets)))
             for _ in range(10000)]
    theirs, ours = [(a[0], b[0], at) for a, b, at in tests], [(a[1], b[1], at) for a, b, at in tests]
    require_same([a.overlaps(b, at) for a, b, at in ours], [bool(a.overlap(b, at)) for a, b, at in theirs])
    compare(f"One overlap, {size} px", lambda: [a.overlaps(b, at) for a, b, at in ours],
            lambda: [a.overlap(b, at) for a, b, at in theirs], len(tests))


def main() -> None:
    print(f"{'':58} {'Hitmask':>12} {'pygame':>14} {'Ratio':>8}")
    dice = random.Random(15)
    compare_groups(dice)
    for size in (32, 128):
        compare_pairs(dice, size)


if __name__ == "__main__":
    main()
