"""Drag one sprite over the other, and see the hit. A right click changes a sprite.

    hitmask export resources/sample/sample.hmproj -o sample.hitmask
    python3 core/examples/two_sprites.py sample.hitmask
"""

import sys
from pathlib import Path

import pygame

import hitmask

PICTURE = Path(__file__).resolve().parents[2] / "resources/sample/props.png"
SIDE = 48
SCENE = (150, 90)
ZOOM = 6
GROUND, BOX, TEXT, NEAR, HIT = "#1f2430", "#4a5368", "#c8d0e0", "#ffd45a", "#ff4d6d"


class Sprite:
    def __init__(self, frame: int, position: tuple[int, int]) -> None:
        self.frame = frame
        self.rect = pygame.Rect(position, (SIDE, SIDE))


class Scene:
    def __init__(self, masks: hitmask.File) -> None:
        self.props = masks.sheet("props")
        self.picture = pygame.image.load(PICTURE)
        self.font = pygame.font.Font(None, 32)
        self.sprites = [Sprite(1, (82, 18)), Sprite(0, (20, 18))]
        self.grip: tuple[int, int] | None = None

    def mask_of(self, sprite: Sprite) -> pygame.mask.Mask:
        return self.props.mask(sprite.frame, "solid")

    def shared_pixels(self) -> pygame.mask.Mask:
        """What both sprites cover, in the lower one's coordinates."""
        lower, upper = self.sprites
        offset = (upper.rect.x - lower.rect.x, upper.rect.y - lower.rect.y)
        return self.mask_of(lower).overlap_mask(self.mask_of(upper), offset)

    def verdict(self) -> tuple[str, str]:
        """Words, and a colour for them."""
        if count := self.shared_pixels().count():
            return f"Hit: {count} px", HIT
        if self.sprites[0].rect.colliderect(self.sprites[1].rect):
            return "The boxes overlap, but the pixels miss", NEAR
        return "Apart. Drag a sprite, or right-click it for another.", TEXT

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.press(event.pos[0] // ZOOM, event.pos[1] // ZOOM, event.button)
        elif event.type == pygame.MOUSEBUTTONUP:
            self.grip = None
        elif event.type == pygame.MOUSEMOTION and self.grip:
            held = self.sprites[-1].rect
            held.topleft = (event.pos[0] // ZOOM - self.grip[0], event.pos[1] // ZOOM - self.grip[1])
            held.clamp_ip((0, 0), SCENE)

    def press(self, x: int, y: int, button: int) -> None:
        near = [sprite for sprite in self.sprites if sprite.rect.collidepoint(x, y)]
        # Masks serve for picking too: the lower sprite can be caught through a gap in the upper one.
        near.sort(key=lambda sprite: self.mask_of(sprite).get_at((x - sprite.rect.x, y - sprite.rect.y)))
        if near and button == pygame.BUTTON_RIGHT:
            near[-1].frame = (near[-1].frame + 1) % len(self.props.frames)
        elif near and button == pygame.BUTTON_LEFT:
            self.sprites.sort(key=lambda sprite: sprite is near[-1])
            self.grip = (x - near[-1].rect.x, y - near[-1].rect.y)

    def draw(self, window: pygame.surface.Surface) -> None:
        words, color = self.verdict()
        scene = pygame.Surface(SCENE)
        scene.fill(GROUND)
        for sprite in self.sprites:
            scene.blit(self.picture, sprite.rect, (sprite.frame * SIDE, 0, SIDE, SIDE))
        highlight = self.shared_pixels().to_surface(setcolor=HIT, unsetcolor=(0, 0, 0, 0))
        scene.blit(highlight, self.sprites[0].rect)
        window.blit(pygame.transform.scale(scene, window.get_size()), (0, 0))
        for sprite in self.sprites:
            box = pygame.Rect(sprite.rect.x * ZOOM, sprite.rect.y * ZOOM, SIDE * ZOOM, SIDE * ZOOM)
            pygame.draw.rect(window, BOX, box, width=1)
        label = self.font.render(words, True, color)
        window.blit(label, label.get_rect(midbottom=window.get_rect().move(0, -24).midbottom))


def main(path: str) -> None:
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_caption("Two sprites")
    window = pygame.display.set_mode((SCENE[0] * ZOOM, SCENE[1] * ZOOM))
    scene = Scene(hitmask.load(path))
    while (event := pygame.event.wait()).type != pygame.QUIT:
        scene.handle(event)
        if not pygame.event.peek(pygame.MOUSEMOTION):
            scene.draw(window)
            pygame.display.flip()


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
