"""The Python names of releases 1 and 2, with their parameters and defaults. More may be added."""

import importlib
import inspect
import unittest
from pathlib import Path

import hitmask

GAME = Path(__file__).resolve().parents[1] / "1/game.hitmask"


def parameters_of(function):
    return [each.replace(annotation=each.empty) for each in inspect.signature(function).parameters.values()]


class Names(unittest.TestCase):
    def has(self, thing, names):
        self.assertEqual([name for name in names.split() if not hasattr(thing, name)], [], thing)

    def exports(self, module, names):
        self.has(module, names)
        self.assertLessEqual(set(names.split()), set(module.__all__))

    def takes(self, function, released):
        """The parameters of `released` come first, as they were, and any others may be left out."""
        then, now = parameters_of(released), parameters_of(function)
        self.assertEqual(now[:len(then)], then, function)
        self.assertEqual([each for each in now[len(then):] if each.default is each.empty], [], function)

    def check_shared(self, module):
        """What both modules have. Gives the file."""
        self.exports(module, "Animation File FormatError Frame Layer Role Shape ShapeKind Sheet Side Sides")
        self.exports(module, "Tile load")
        self.assertTrue(issubclass(module.FormatError, ValueError))
        self.assertLessEqual({"solid", "one-way", "sensor", "ladder"}, set(module.Role.__args__))
        self.assertLessEqual({"open", "solid", "wrap"}, set(module.Side.__args__))
        self.assertLessEqual({"box", "circle", "capsule", "unknown"}, set(module.ShapeKind.__args__))
        self.takes(module.load, lambda path: ...)
        self.takes(module.File, lambda data: ...)
        self.takes(module.Layer, lambda name, color, role="solid": ...)
        self.takes(module.Animation, lambda name, loops, steps: ...)
        self.takes(module.Shape, lambda name, kind, bounds: ...)
        self.takes(module.Tile, lambda sheet, frame, cell: ...)
        self.takes(module.Sides, lambda left="open", top="open", right="open", bottom="open": ...)
        self.has(module.Shape("", "box", (0, 0, 1, 1)), "name kind bounds")
        self.has(module.Tile(0, 0, (0, 0)), "sheet frame cell")
        self.has(module.Sides(), "left top right bottom")
        self.assertEqual(tuple(module.Sides()), ("open",) * 4)

        file = module.load(GAME)
        sheet, level = file.sheet("hero"), file.map("level")
        for items in (file.layers, file.sheets, file.maps, sheet.frames, sheet.animations):
            self.assertIsInstance(items, tuple)
        self.takes(file.sheet, lambda sheet=0: ...)
        self.takes(file.map, lambda map=0: ...)
        self.has(file.layers[0], "name color role")

        self.has(sheet, "name")
        self.takes(sheet.frame, lambda frame: ...)
        self.takes(sheet.animation, lambda animation: ...)
        for method in (sheet.mask, sheet.whole_mask, sheet.shapes):
            self.takes(method, lambda frame, layer=0: ...)
        self.has(sheet.frame(0), "name size pivot duration properties points")
        self.has(sheet.animation(0), "name loops steps")
        self.takes(sheet.animation(0).frame_at, lambda milliseconds: ...)

        self.has(level, "name extent place")
        self.takes(level.tile_at, lambda position, layer=0: ...)
        self.takes(level.property_at, lambda position, name, layer=0: ...)
        return file


class Plain(Names):
    def test_names(self):
        level = self.check_shared(hitmask).map()
        self.exports(hitmask, "Map")
        self.assertIsInstance(level, hitmask.Map)
        self.takes(level.sides, lambda layer=0: ...)
        self.takes(level.mask, lambda area=None, layer=0: ...)
        self.takes(level.overlap, lambda mask, position, layer=0: ...)


class Compiled(Names):
    """What is written in C++ has no signature to inspect, so it is called."""

    def setUp(self):
        self.core = importlib.import_module("hitmask.core")
        self.dot = self.core.Mask.box((1, 1))

    def test_files(self):
        file = self.check_shared(self.core)
        self.exports(self.core, "Level")
        self.assertIsInstance(file.map(), self.core.Level)
        self.takes(file.sheet().masks, lambda layer=0: ...)
        self.takes(file.map().layer, lambda layer=0: ...)
        self.takes(file.map().obstacles, lambda at=(0, 0): ...)

    def test_masks(self):
        self.exports(self.core, "Mask Pose")
        make = self.core.Mask
        white = b"\0\0\0\0\xff\xff\xff\xff"
        rule = {"alpha_threshold": 9, "keys": [0], "tolerance": 1, "order": "BGRA"}
        for mask in (make.from_bytes(b"\0\1", (2, 1)), make.from_bytes(pixels=b"\0\1", size=(2, 1)),
                     make.from_pixels(white, (2, 1)), make.from_pixels(pixels=white, size=(2, 1), **rule)):
            self.assertEqual((mask.size, mask.count, mask.to_bytes()), ((2, 1), 1, b"\0\1"))
        built, offset = self.dot.posed(flip_x=True, flip_y=True, degrees=0, scale=2, pivot=(0, 0)).build()
        self.assertEqual((built.size, offset), ((2, 2), (-2, -2)))

    def test_queries(self):
        self.exports(self.core, "Contact")
        dot, grid = self.dot, self.core.TileMap((1, 1), [self.dot], [[0]])
        for solid in (dot, dot.posed(), grid):
            for other in (dot, dot.posed()):
                self.assertIs(solid.overlaps(other, (0, 0)), True)
                self.assertEqual(solid.overlap_area(other, (0, 0)), 1)
                self.assertEqual(solid.overlap_point(other, (0, 0)), (0, 0))
        for solid in (dot, grid):
            self.assertEqual(solid.bounds, (0, 0, 1, 1))
            self.assertIs(solid.get((0, 0)), True)
            self.assertIs(solid.overlaps_rect((0, 0, 1, 1)), True)
            self.assertEqual(solid.overlap_normal(dot, (0, 0)), (0, 0))
            self.assertEqual(solid.push_out(dot, (0, 0), 1), (0, -1))
            for contact in (solid.sweep(dot, (-2, 0), (2, 0)), solid.raycast((-2, 0), (2, 0))):
                self.assertEqual(contact, ((-1, 0), (0, 0), (0, 0), (-1, 0)))
                self.has(contact, "last_free first_hit pixel normal")

    def test_maps(self):
        self.exports(self.core, "TileMap")
        self.assertEqual(self.core.TileMap((2, 1)).cell_size, (2, 1))
        grid = self.core.TileMap(cell_size=(1, 1), tile_set=[self.dot], rows=[[0, -1, -1]]).copy()
        grid.carve(self.dot, (0, 0))
        grid.stamp(self.dot, (1, 0))
        grid.set_cell((2, 0), self.dot)
        self.assertEqual(grid.mask(grid.extent).to_bytes(), b"\0\1\1")
        self.assertEqual(grid.find_free(self.dot, grid.extent), (0, 0))
        self.assertIsNone(grid.find_free(mask=self.dot, area=grid.extent, margin=1, seed=5))
        grid.set_sides(left="wrap", top="solid", right="open", bottom="open")
        self.assertEqual((grid.sides.left, grid.sides.top), ("wrap", "solid"))

    def test_the_mover(self):
        core = self.core
        self.exports(core, "Blocker Ground MoveResult Obstacle Touch move push_out")
        self.takes(core.Obstacle, lambda shape, role="solid", at=(0, 0), layer=None: ...)
        self.takes(core.push_out, lambda obstacles, body, at, limit: ...)
        self.takes(core.move, lambda obstacles, body, start, goal, *, step_height=0, snap_distance=0,
                   corner_nudge=0, drop_through=False: ...)
        sensor = core.Obstacle(self.dot, "sensor", (0, -1))
        self.has(sensor, "shape role at layer")
        result = core.move([core.Obstacle(self.dot), sensor], self.dot, (0, -2), (0, 2))
        self.has(result, "position ground blocked_x blocked_y stuck touches")
        self.has(result.ground, "obstacle pixel normal")
        self.has(result.blocked_y, "obstacle pixel")
        self.has(result.touches[0], "obstacle pixel touching")

    def test_characters(self):
        self.exports(self.core, "Character")
        self.takes(self.core.Character,
                   lambda sheet, frame=0, at=(0, 0), flip_x=False, flip_y=False, degrees=0: ...)
        character = self.core.Character(self.core.load(GAME).sheet())
        self.has(character, "sheet frame at flip_x flip_y degrees corner")
        self.takes(character.hits, lambda layer, other, other_layer: ...)
        self.takes(character.hit_point, lambda layer, other, other_layer: ...)
        self.takes(character.hits_map, lambda layer, map: ...)
        self.takes(character.bounds, lambda layer=0: ...)
        self.takes(character.point, lambda name: ...)

    def test_sprites(self):
        core = self.core
        self.exports(core, "find_hits from_pygame from_surface groupcollide spritecollide to_pygame")
        self.exports(core, "spritecollideany")
        self.assertEqual(core.find_hits([(self.dot, (0, 0)), (self.dot.posed(), (0, 0), 1, 1)]), [(0, 1)])
        self.takes(core.groupcollide, lambda groupa, groupb, dokilla=False, dokillb=False, collided=None: ...)
        self.takes(core.spritecollide, lambda sprite, group, dokill=False, collided=None: ...)
        self.takes(core.spritecollideany, lambda sprite, group, collided=None: ...)
        self.takes(core.from_surface, lambda surface, threshold=127: ...)
        self.takes(core.from_pygame, lambda mask: ...)
        self.takes(core.to_pygame, lambda mask: ...)


if __name__ == "__main__":
    unittest.main()
