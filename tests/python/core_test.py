"""hitmask.core against plain loops and against pygame, with bad arguments, and as the manual shows it."""

import copy
import gc
import itertools
import math
import pickle
import random
import re
import subprocess
import sys
import tracemalloc
import unittest
from collections.abc import Callable
from functools import partial
from typing import Any

import pygame

import hitmask
from hitmask import core
from scratch import ROOT, SAMPLE, ScratchTest

DOT = core.Mask.box((1, 1))


class Thing(pygame.sprite.Sprite):
    def __init__(self, number: int, mask: Any, rect: Any) -> None:
        super().__init__()
        self.number, self.mask, self.rect = number, mask, rect


class PixelsTest(unittest.TestCase):
    def setUp(self) -> None:
        self.random = random.Random(15)

    def noise(self, width: int, height: int) -> pygame.surface.Surface:
        return pygame.image.frombuffer(self.random.randbytes(4 * width * height), (width, height), "RGBA")

    def test_a_mask_has_the_pixels_that_the_rule_takes(self) -> None:
        for width, order in itertools.product((0, 1, 31, 65), ("RGBA", "BGRA")):
            data = self.random.randbytes(4 * width * 9)
            key = (200, 90, 30) if order == "RGBA" else (30, 90, 200)
            expected = bytes(data[at + 3] > 60 and any(abs(a - b) > 70 for a, b in zip(data[at:at + 3], key))
                             for at in range(0, len(data), 4))
            rule: dict[str, Any] = {"keys": [0xC85A1E], "tolerance": 70, "order": order}
            mask = core.Mask.from_pixels(bytearray(data), (width, 9), alpha_threshold=60, **rule)
            self.assertEqual((mask.size, mask.to_bytes(), mask.count), ((width, 9), expected, sum(expected)))
            for same in (core.Mask.from_bytes(memoryview(expected), mask.size), copy.deepcopy(mask),
                         pickle.loads(pickle.dumps(mask)), core.from_pygame(core.to_pygame(mask))):
                self.assertEqual((same.size, same.to_bytes()), (mask.size, expected))

    def test_surfaces_give_what_they_give_pygame(self) -> None:
        keyed = pygame.Surface((13, 7))
        keyed.fill("red", (2, 1, 5, 3))
        keyed.set_colorkey("black")
        for surface in (self.noise(37, 11), keyed, self.noise(40, 20).subsurface((3, 4, 9, 5))):
            theirs, ours = pygame.mask.from_surface(surface), core.from_surface(surface)
            for at in itertools.product(*map(range, surface.get_size())):
                self.assertEqual(ours.get(at), theirs.get_at(at))

    def test_a_map_of_tiles_has_their_pixels(self) -> None:
        tiles = [core.from_surface(self.noise(5, 3)) for _ in range(4)]
        flip_x = 0x80000000
        rows = [[self.random.choice((-1, 0, 1, 2, 3, 1 | flip_x)) for _ in range(7)] for _ in range(6)]
        level = core.TileMap((5, 3), tiles, rows)
        level.set_sides(left="wrap", bottom="solid")
        level.set_cell((6, 5), tiles[2])
        rows[5][6] = 2
        self.assertEqual((level.extent, level.cell_size), ((0, 0, 35, 18), (5, 3)))
        self.assertEqual((level.sides.left, level.sides.top, level.sides.bottom), ("wrap", "open", "solid"))
        for x, y in itertools.product(range(-35, 35), range(20)):
            tile = rows[min(y // 3, 5)][x // 5]
            solid = tile != -1 and tiles[tile & 3].get((4 - x % 5 if tile & flip_x else x % 5, y % 3))
            self.assertEqual(level.get((x, y)), solid or y >= 18)

    def test_positions_round_down_and_a_pose_turns_about_the_middle(self) -> None:
        self.assertTrue(DOT.overlaps(DOT, pygame.Vector2(0.9, 0)))
        for offset in ((-0.1, 0), (2**32, 0), (0, -10**30), (math.inf, 0)):
            self.assertFalse(DOT.overlaps(DOT, offset))
        mask = core.Mask.from_bytes(b"\1\0\0", (3, 1))
        self.assertEqual(mask.posed(flip_x=True).overlap_point(core.Mask.box((3, 1)), (0, 0)), (2, 0))
        self.assertEqual(mask.posed(degrees=90).overlap_point(core.Mask.box((9, 9)), (-4, -4)), (1, -1))
        self.assertFalse(DOT.overlaps(DOT.posed(scale=0), (0, 0)))

    def test_groups_collide_as_in_pygame(self) -> None:
        masks = [pygame.mask.from_surface(self.noise(size, size), 240) for size in (9, 20, 33)]
        things = [(self.random.choice(masks), self.random.randrange(-90, 90), self.random.randrange(-90, 90))
                  for _ in range(120)]

        def outcome(convert: Callable[[Any], Any], collide: Callable[..., Any]) -> tuple[Any, ...]:
            sprites = [Thing(number, convert(mask), mask.get_rect(topleft=at))
                       for number, (mask, *at) in enumerate(things)]
            # Ten are in both.
            groups = pygame.sprite.Group(sprites[:60]), pygame.sprite.Group(sprites[50:])
            hits = [(sprite.number, [other.number for other in others])
                    for sprite, others in collide(*groups).items()]
            self.assertGreater(len(hits), 9)
            return hits, [sprite.alive() for sprite in sprites]

        def one_by_one(first: Any, second: Any) -> object:
            return {sprite: hits for sprite in first if (hits := core.spritecollide(sprite, second, True))}

        def first_hits(module: Any, first: Any, second: Any) -> object:
            return {sprite: [hit] for sprite in first
                    if (hit := module.spritecollideany(sprite, second, pygame.sprite.collide_mask))}

        self.assertEqual(outcome(core.from_pygame, partial(first_hits, core)),
                         outcome(lambda mask: mask, partial(first_hits, pygame.sprite)))

        for kills in itertools.product((False, True), repeat=2):
            theirs = partial(pygame.sprite.groupcollide, collided=pygame.sprite.collide_mask)
            expected = outcome(lambda mask: mask, lambda *groups: theirs(*groups, *kills))
            found = outcome(core.from_pygame, lambda *groups: core.groupcollide(*groups, *kills))
            self.assertEqual(found, expected)
            if kills == (False, True):
                self.assertEqual(outcome(core.from_pygame, one_by_one), expected)
            for test in (pygame.sprite.collide_mask, pygame.sprite.collide_rect):
                self.assertEqual(
                    outcome(core.from_pygame, lambda *groups: core.groupcollide(*groups, *kills, test)),
                    outcome(lambda mask: mask, lambda *groups: theirs(*groups, *kills, collided=test)))

    def test_one_sprite_takes_the_last_argument_of_pygame(self) -> None:
        corner = core.Mask.from_bytes(b"\1\0", (2, 1))
        one, near = (Thing(x, corner, pygame.Rect(x, 0, 2, 1)) for x in (0, 1))
        group = pygame.sprite.Group(near)
        self.assertEqual(core.spritecollide(one, group, True, pygame.sprite.collide_mask), [])
        self.assertIsNone(core.spritecollideany(one, group))
        self.assertEqual(core.spritecollide(one, group, True, pygame.sprite.collide_rect), [near])
        self.assertFalse(near.alive())
        # The manual warns of this.
        self.assertRaises(AttributeError, pygame.sprite.collide_mask, one, near)


class MisuseTest(ScratchTest):
    def test_bad_arguments_are_named(self) -> None:
        module: Any = core
        dot: Any = DOT
        level = module.TileMap((4, 4))
        stranger = Thing(0, pygame.mask.Mask((1, 1)), (0, 0))
        cases: list[tuple[type[Exception], str, Callable[[], object]]] = [
            (TypeError, "Mask or Pose, not None", lambda: dot.overlaps(None, (0, 0))),
            (TypeError, r"\(x, y\), not 3", lambda: dot.overlaps(dot, 3)),
            (TypeError, r"^overlaps\(\) takes 2 arguments, not 3; give", lambda: dot.overlaps(dot, 0, 0)),
            (TypeError, r"^box\(\) takes 1 argument, not 2; .* one tuple", lambda: module.Mask.box(2, 2)),
            (TypeError, r"^carve\(\) takes 2 arguments, not 0$", level.carve),
            (TypeError, r"^stamp\(\) takes 2 arguments, not 1$", lambda: level.stamp(dot)),
            (TypeError, "Pose, not pygame's .*from_pygame", lambda: dot.overlaps(stranger.mask, (0, 0))),
            (TypeError, "str", lambda: dot.get(("1", 0))),
            (ValueError, "not nan", lambda: dot.get((math.nan, 0))),
            (TypeError, "expected a hitmask.core.Mask,", lambda: level.sweep(dot.posed(), (0, 0), (1, 1))),
            (ValueError, "take 4 bytes, not 3", lambda: module.Mask.from_bytes(b"abc", (2, 2))),
            (TypeError, "bytes-like", lambda: module.Mask.from_bytes(4, (2, 2))),
            (ValueError, "from 0 to 32767", lambda: module.Mask.box((40000, 1))),
            (ValueError, "alpha_threshold must", lambda: dot.from_pixels(b"", (0, 0), alpha_threshold=256)),
            (ValueError, "use flip_x", lambda: dot.posed(scale=(-1, 1))),
            (ValueError, "finite", lambda: dot.posed(degrees=math.inf)),
            (ValueError, "limits", lambda: dot.posed(scale=1e6).build()),
            (TypeError, "cannot create", lambda: module.Pose()),
            (ValueError, "no tile 1 in", lambda: module.TileMap((4, 4), [dot], [[1]])),
            (ValueError, "row 1 is not", lambda: module.TileMap((4, 4), [dot], [[0], [0, 0]])),
            (ValueError, "must fit", lambda: level.set_cell((0, 0), module.Mask.box((5, 1)))),
            (ValueError, "open, solid or wrap", lambda: level.set_sides(left="closed")),
            (ValueError, "one-way", lambda: module.move([module.Obstacle(dot, "up")], dot, (0, 0), (0, 0))),
            (TypeError, "obstacle's shape", lambda: module.push_out([module.Obstacle(0)], dot, (0, 0), 1)),
            (TypeError, "mask, position", lambda: module.find_hits([dot])),
            (TypeError, "from_pygame", lambda: module.groupcollide([stranger], [])),
            (AttributeError, "rect", lambda: module.spritecollide(object(), [])),
        ]
        for error, words, call in cases:
            with self.subTest(words):
                self.assertRaisesRegex(error, words, call)

    def test_the_mover_says_how_to_get_what_it_takes(self) -> None:
        level = core.load(self.export(SAMPLE.with_name("level.hmproj"))).map()
        theirs: Any = pygame.mask.Mask((1, 1))
        cases: list[tuple[Any, Any, str]] = [
            (level, DOT, r"not <.*Level.*obstacles\(\)"),
            (level.layer(), DOT, r"not <.*TileMap.*\[Obstacle\(shape\)\]"),
            ([level.layer()], DOT, r"expected an Obstacle.*\[Obstacle\(shape\)\]"),
            ([], theirs, "from_pygame"),
            ([core.Obstacle(theirs)], DOT, "obstacle's shape.*from_pygame"),
            ([], DOT.posed(), r"build\(\)"),
        ]
        for obstacles, body, words in cases:
            with self.subTest(words):
                self.assertRaisesRegex(TypeError, words, core.move, obstacles, body, (0, 0), (1, 1))
                self.assertRaisesRegex(TypeError, words, core.push_out, obstacles, body, (0, 0), 1)

    def test_both_modules_say_what_there_is(self) -> None:
        path = self.export(SAMPLE.with_name("level.hmproj"))
        files: list[Any] = [hitmask.load(path), core.load(path)]
        for file in files:
            hero, tiles, level = file.sheet("hero"), file.sheet("level-tiles"), file.map()
            cases: list[tuple[type[Exception], str, Any, tuple[object, ...]]] = [
                (KeyError, 'the file has no sheet "bat"; it has .*"hero"', file.sheet, ("bat",)),
                (KeyError, 'no map "cave"; it has "level"', file.map, ("cave",)),
                (KeyError, 'sheet "hero" has no animation "fly"; it has .*"walk"', hero.animation, ("fly",)),
                (KeyError, 'no animation "fly"; it has none', tiles.animation, ("fly",)),
                (KeyError, 'no frame "x"; it has "0", .*"19" and 52 more', tiles.frame, ("x",)),
                (KeyError, 'no layer "feet"; it has "solid", ', level.tile_at, ((0, 0), "feet")),
                (IndexError, 'the sheet "level-tiles" has no frame 99; it has 0 to 71', tiles.mask, (99,)),
                (IndexError, "no map -2; it has only 0", file.map, (-2,)),
                (TypeError, "the frame's name or index, not 1.5", hero.mask, (1.5,)),
                (TypeError, r"expected \(x, y\), not 100", level.tile_at, (100, 100)),
                (TypeError, r"expected \(x, y\), not 100", level.property_at, (100, 100, "class")),
            ]
            for error, words, function, arguments in cases:
                with self.subTest(words, module=type(file).__module__):
                    self.assertRaisesRegex(error, words, function, *arguments)
            self.assertIs(hero.frame(-1), hero.frames[-1])
            self.assertEqual(pickle.loads(pickle.dumps(file.layers)), file.layers)

    def test_tiles_are_known_only_if_the_export_keeps_them(self) -> None:
        for options in ([], ["--keep-tiles"]):
            path = self.export(SAMPLE.with_name("level.tmx"), *options)
            self.assertTrue(core.load(path).map().layer().get((60, 200)))
            for level in (hitmask.load(path).map(), core.load(path).map()):
                self.assertEqual(level.tile_at((60, 200)) is not None, bool(options))
                self.assertEqual(level.property_at((60, 200), "class") is not None, bool(options))

    def test_bad_files_and_names_are_named(self) -> None:
        path = self.export(SAMPLE)
        hero = core.load(path).sheet("hero")
        self.assertRaisesRegex(KeyError, "wings", hero.mask, 0, "wings")
        self.assertRaises(IndexError, core.Character(hero, 99).bounds)
        self.assertRaises(FileNotFoundError, core.load, self.folder / "none.hitmask")
        for data, words in ((path.read_bytes()[:-1], "damaged"), (b"", "not a .hitmask")):
            path.write_bytes(data)
            self.assertRaisesRegex(hitmask.FormatError, f"game.hitmask: .*{words}", core.load, path)

    def test_what_a_file_hands_out_outlives_it(self) -> None:
        path = self.export(SAMPLE.with_name("level.hmproj"))
        mask, pose = core.load(path).sheet("hero").mask(0), core.load(path).sheet("hero").mask(0).posed()
        ground = core.load(path).map().layer()
        gc.collect()
        # These take the memory of any file that was freed.
        files = [core.load(self.export(SAMPLE)) for _ in range(3)]
        count = hitmask.load(path).sheet("hero").mask(0).count()
        self.assertEqual((mask.to_bytes().count(1), pose.overlap_area(mask, (0, 0))), (count, count))
        self.assertEqual(ground.overlap_area(mask, (20, 200)), files[0].sheet("hero").mask(0).count)

    def test_a_sprite_may_change_its_group_and_make_its_mask_when_asked(self) -> None:
        class Fickle:
            rect = (0, 0)

            @property
            def mask(self) -> core.Pose:
                group.clear()
                core.find_hits([(DOT, (0, 0))] * 9)
                return core.Mask.box((9, 9)).posed(degrees=45)

        group = [Fickle() for _ in range(5)]
        self.assertEqual([len(hits) for hits in core.groupcollide(group, group).values()], [5] * 5)

    def test_calls_leak_nothing(self) -> None:
        path = self.export(SAMPLE)

        def use() -> None:
            mask = core.load(path).sheet("hero").mask(0)
            mask.sweep(mask.posed(degrees=9).build()[0], (-999, 0), (999, 0))
            core.move([core.Obstacle(mask, "sensor"), core.Obstacle(DOT)], DOT, (0, -9), (0, 999))
            core.groupcollide(*[[Thing(0, DOT, (999, 999))]] * 2)
            self.assertRaises(TypeError, core.find_hits, [(DOT, (0, 0)), (DOT, 999)])

        def memory_after(rounds: int) -> tuple[int, int]:
            for _ in range(rounds):
                use()
            gc.collect()
            return tracemalloc.get_traced_memory()[0], sys.getrefcount(DOT)

        tracemalloc.start()
        self.addCleanup(tracemalloc.stop)
        before, after = memory_after(20), memory_after(200)
        self.assertLess(after[0] - before[0], 200 * 16)
        self.assertEqual(after[1], before[1])


class ManualTest(ScratchTest):
    def test_the_page_prints_what_it_says(self) -> None:
        self.export(SAMPLE.with_name("level.hmproj")).rename(self.folder / "level.hitmask")
        self.export(SAMPLE)
        page = (ROOT / "resources/docs/python.md").read_text(encoding="utf-8")
        code = "".join(re.findall("```python\n(.*?)```", page, re.DOTALL))
        start = f"import sys; sys.path[:0] = {sys.path}\n"
        printed = subprocess.check_output([sys.executable, "-Bc", start + code], cwd=self.folder, text=True)
        promised = re.findall(r"print\(.*\)  # (.*)", code)
        self.assertGreater(len(promised), 4)
        self.assertEqual(printed.splitlines()[-len(promised):], promised)


if __name__ == "__main__":
    unittest.main()
