"""Drags in the example, without a display."""

import sys
import unittest
from unittest import mock

import pygame

from scratch import ROOT, SAMPLE, ScratchTest

sys.path.append(str(ROOT / "core/examples"))


class TwoSpritesTest(ScratchTest):
    def test_dragging_goes_through_all_three_states(self):
        import two_sprites as example
        seen = []

        def mouse(kind, x, y, **more):
            return pygame.event.Event(kind, pos=(x * example.ZOOM, y * example.ZOOM), **more)

        def script():
            yield mouse(pygame.MOUSEBUTTONDOWN, 26, 42, button=pygame.BUTTON_LEFT)
            for x in (27, 43, 80):
                yield mouse(pygame.MOUSEMOTION, x, 42)
                window = pygame.display.get_surface()
                for color in (example.TEXT, example.NEAR, example.HIT):
                    if pygame.mask.from_threshold(window, pygame.Color(color), (1, 1, 1)).count() > 200:
                        seen.append(color)
            yield pygame.event.Event(pygame.QUIT)

        with mock.patch("pygame.event.wait", side_effect=script()):
            example.main(str(self.export(SAMPLE)))
        self.assertEqual(seen, [example.TEXT, example.NEAR, example.HIT])


if __name__ == "__main__":
    unittest.main()
