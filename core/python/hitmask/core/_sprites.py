"""pygame's sprites, surfaces and masks. A sprite has a `rect`, and a Mask or a Pose as its `mask`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar, cast

from .._bits import pygame_mask
from .native import Mask, hits_between

if TYPE_CHECKING:
    import pygame

First = TypeVar("First")
Second = TypeVar("Second")
_Collided = Callable[[Any, Any], object]


def groupcollide(groupa: Iterable[First], groupb: Iterable[Second], dokilla: bool = False,
                 dokillb: bool = False, collided: _Collided | None = None) -> dict[First, list[Second]]:
    """As pygame.sprite.groupcollide with collide_mask: those of the second group that each of the first hits.

    A sprite of the second group that is killed by a hit takes no further one. `collided` may be
    pygame.sprite.collide_mask, which changes nothing; with any other function, pygame does the work.
    """
    if collided is not None:
        import pygame.sprite

        if collided is not pygame.sprite.collide_mask:
            in_pygame = cast(Callable[..., dict[First, list[Second]]], pygame.sprite.groupcollide)
            return in_pygame(groupa, groupb, dokilla, dokillb, collided)
    hits = hits_between(groupa, groupb)
    if not (dokilla or dokillb):
        return hits
    counted: dict[First, list[Second]] = {}
    dead: set[object] = set()
    for sprite, others in hits.items():
        if living := [other for other in others if other not in dead]:
            counted[sprite] = living
            victims: list[Any] = [*living * dokillb, *[sprite] * dokilla]
            for victim in victims:
                victim.kill()
            dead.update(victims)
    return counted


def spritecollide(sprite: object, group: Iterable[Second], dokill: bool = False,
                  collided: _Collided | None = None) -> list[Second]:
    """As pygame.sprite.spritecollide with collide_mask: those of the group that the sprite hits."""
    return groupcollide([sprite], group, False, dokill, collided).get(sprite, [])


def spritecollideany(sprite: object, group: Iterable[Second],
                     collided: _Collided | None = None) -> Second | None:
    """As pygame.sprite.spritecollideany with collide_mask: the first of the group that the sprite hits."""
    return next(iter(spritecollide(sprite, group, False, collided)), None)


def from_pygame(mask: pygame.mask.Mask) -> Mask:
    if not all(mask.get_size()):
        return Mask.from_bytes(b"", mask.get_size())
    # All four bytes of a pixel are alike, so their order does not matter.
    picture = mask.to_surface(setcolor=(255, 255, 255, 255), unsetcolor=(0, 0, 0, 0))
    return Mask.from_pixels(picture.get_buffer(), mask.get_size())


def from_surface(surface: pygame.surface.Surface, threshold: int = 127) -> Mask:
    """The pixels that pygame.mask.from_surface takes: by the colour key, or else with an alpha above this."""
    import pygame

    return from_pygame(pygame.mask.from_surface(surface, threshold))


def to_pygame(mask: Mask) -> pygame.mask.Mask:
    return pygame_mask(mask.size, mask.to_bytes(), 0)
