"""The pygame module against the core library, on files from the command line."""

import ctypes as c
import itertools
import json
import os
import random
import struct
import subprocess
import sys
import unittest
import zlib

import pygame

import hitmask
from scratch import ROOT, SAMPLE, ScratchTest

CORE = c.CDLL(os.environ["HITMASK_LIBRARY"])
CORE.hm_file_mask.restype = CORE.hm_file_map.restype = CORE.hm_file_animation.restype = c.POINTER(c.c_char)
CORE.hm_file_whole_mask.restype = c.POINTER(c.c_char)
CORE.hm_overlap.restype = c.c_bool
CORE.hm_overlap_area.restype = CORE.hm_map_overlap_area.restype = CORE.hm_mask_count.restype = c.c_int64


def sealed(content):
    return content + struct.pack("<I", zlib.crc32(content))


class ModuleTest(ScratchTest):
    def setUp(self):
        super().setUp()
        self.random = random.Random(6)

    def load_twice(self, path):
        handle = c.c_void_p()
        self.assertEqual(CORE.hm_file_open(os.fsencode(path), c.byref(handle)), 0)
        self.addCleanup(CORE.hm_file_free, handle)
        return hitmask.load(path), handle

    def draw_noise(self, width, height, share):
        art = pygame.Surface((width, height), pygame.SRCALPHA)
        for _ in range(int(width * height * share)):
            art.set_at((self.random.randrange(width), self.random.randrange(height)), "white")
        pygame.image.save(art, self.folder / "art.png")
        return art

    def export_map(self, tile_count):
        self.draw_noise(5 * tile_count, 7, 0.3)
        gids = (self.random.randrange(tile_count + 1) | self.random.randrange(4) << 30 for _ in range(900))
        (self.folder / "cave.tmx").write_text(f"""
            <map orientation="orthogonal" width="30" height="30" tilewidth="5" tileheight="6">
              <tileset firstgid="1" name="höhle" tilewidth="5" tileheight="7">
                <image source="art.png"/>
              </tileset>
              <layer width="30" height="30" offsetx="-12">
                <data encoding="csv">{",".join(map(str, gids))}</data>
              </layer>
            </map>""".strip(), encoding="utf-8")
        return self.export("cave.tmx")

    def test_a_file_of_version_1_loads(self):
        released = ROOT / "tests/released/1"
        file = hitmask.load(released / "game.hitmask")
        expected = json.loads((released / "game.json").read_bytes())
        self.assertEqual([each.name for each in file.maps], [each["name"] for each in expected["maps"]])
        for sheet in expected["sheets"]:
            for frame in sheet["frames"]:
                for layer, rows in enumerate(frame["masks"]):
                    mask = file.sheet(sheet["name"]).mask(frame["name"], layer)
                    self.assertEqual(["".join(".#"[mask.get_at((x, y))] for x in range(frame["width"]))
                                      for y in range(frame["height"])], rows)

    def test_a_level_is_read_without_pygame(self):
        path = self.export(SAMPLE.with_name("level.hmproj"))
        code = """import sys, hitmask
file = hitmask.load(sys.argv[1])
print(file.layers[1].role, file.map().property_at((300, 207), "class", "hazard"), "pygame" in sys.modules)"""
        printed = subprocess.check_output([sys.executable, "-Bc", code, path], text=True)
        self.assertEqual(printed, "one-way spikes False\n")

    def test_sections_in_any_order_are_read_as_the_core_reads_them(self):
        outcomes = set()
        for seed in sorted((ROOT / "tests/fuzz/seeds/mask-file").iterdir()):
            header, rest, sections = seed.read_bytes()[:12], seed.read_bytes()[12:-4], []
            while rest:
                end = 8 + int.from_bytes(rest[4:8], "little")
                sections.append(rest[:end])
                rest = rest[end:]
            for taken, place in itertools.product(range(len(sections)), repeat=2):
                for others in (sections, sections[:taken] + sections[taken + 1:]):
                    content = b"".join([header, *others[:place], sections[taken], *others[place:]])
                    outcomes.add(self.read_or_refuse(sealed(content)))
        self.assertEqual(outcomes, {False, True})

    def test_overlaps_agree_with_the_core(self):
        outcomes = set()
        for width in (1, 7, 8, 31, 33, 64, 65, 129):
            art = self.draw_noise(2 * width, 9, 0.15)
            file, handle = self.load_twice(self.export("art.png", "--grid", f"{width}x9"))
            a, b = (file.sheet("art").mask(frame) for frame in (0, 1))
            self.assertEqual(a.get_size(), (width, 9))
            for x, y in itertools.product(range(width), range(9)):
                self.assertEqual(a.get_at((x, y)), art.get_at((x, y)).a > 0)
            pair = [CORE.hm_file_mask(handle, 0, frame, 0) for frame in (0, 1)]
            for offset in itertools.product(range(-width, width + 1), range(-9, 10)):
                self.assertEqual(a.overlap_area(b, offset), CORE.hm_overlap_area(*pair, *offset))
                self.assertEqual(a.overlap(b, offset) is not None, CORE.hm_overlap(*pair, *offset))
                outcomes.add(a.overlap(b, offset) is None)
        self.assertEqual(outcomes, {False, True})

    def test_maps_agree_with_the_core(self):
        # The second has more cells that differ than a byte can number.
        for tile_count in (2, 300):
            file, handle = self.load_twice(self.export_map(tile_count))
            cave, body = file.map("cave"), file.sheet("höhle").mask(1)
            core_map, core_body = CORE.hm_file_map(handle, 0, 0), CORE.hm_file_mask(handle, 0, 1, 0)
            self.assertEqual(cave.mask().get_size(), (150, 180))
            for _ in range(2000):
                x, y = self.random.randint(-30, 160), self.random.randint(-20, 190)
                area = CORE.hm_map_overlap_area(core_map, core_body, x, y)
                self.assertEqual(cave.mask((x - 3, y - 2, 20, 20)).overlap_area(body, (3, 2)), area)
                first = (c.c_int32 * 2)()
                CORE.hm_map_overlap_point(core_map, core_body, x, y, first)
                self.assertEqual(cave.overlap(body, (x + 0.5, y + 0.5)), tuple(first) if area else None)

    def test_names_layers_and_animations(self):
        file, handle = self.load_twice(self.export(SAMPLE))
        self.assertEqual([layer.name for layer in file.layers], ["solid", "hazard", "sword", "body"])
        self.assertEqual(bytes(file.layers[1].color), CORE.hm_file_layer_color(handle, 1).to_bytes(3, "big"))
        self.assertEqual(file.sheet("terrain").mask(34, "solid").count(), 0)
        self.assertGreater(file.sheet("terrain").mask("34", "hazard").count(), 0)
        hero = file.sheet("hero")
        self.assertEqual((hero.frame(0).size, hero.frame(0).pivot), ((24, 24), (9, 24)))
        self.assertTrue(hero.animations)
        for index, animation in enumerate(hero.animations):
            in_core = CORE.hm_file_animation(handle, CORE.hm_file_find_sheet(handle, b"hero"), index)
            for time in range(0, 2000, 10):
                expected = CORE.hm_animation_frame_at(in_core, c.c_uint64(time))
                self.assertEqual(animation.frame_at(time), expected)
        with self.assertRaises(KeyError) as missing:
            hero.mask(0, "no such layer")
        self.assertEqual(missing.exception.args, ("no such layer",))
        self.assertRaises(IndexError, hero.mask, 99)

    def test_other_files_are_refused_and_unknown_sections_skipped(self):
        path = self.export(SAMPLE)
        content = path.read_bytes()[:-4]
        self.assertEqual(len(hitmask.File(sealed(content[:12] + b"NEWS\1\0\0\0?" + content[12:])).sheets), 3)
        for data, words in ((b"", "not a .hitmask"), (content, "damaged"), (sealed(content[:-1]), "damaged"),
                            (sealed(content[:8] + b"\2" + content[9:]), "version 2")):
            path.write_bytes(data)
            self.assertRaisesRegex(hitmask.FormatError, f"game.hitmask: .*{words}", hitmask.load, path)

    def test_mutated_files_are_read_as_the_core_reads_them(self):
        outcomes = set()
        for seed in sorted((ROOT / "tests/fuzz/seeds/mask-file").iterdir()):
            self.assertTrue(self.read_or_refuse(seed.read_bytes()))
            for _ in range(1500):
                content = bytearray(seed.read_bytes()[:-4])
                for _ in range(self.random.randint(1, 3)):
                    place, length = self.random.randrange(len(content)), self.random.choice((0, 1, 1, 1, 4))
                    piece = self.random.choice((b"\0", b"\1", b"\xff", self.random.randbytes(1)))
                    content[place:place + max(length, 1)] = piece * length
                outcomes.add(self.read_or_refuse(sealed(bytes(content))))
        self.assertEqual(outcomes, {False, True})

    def read_or_refuse(self, data):
        handle = c.c_void_p()
        is_sound = CORE.hm_file_load(data, c.c_size_t(len(data)), c.byref(handle)) == 0
        self.addCleanup(CORE.hm_file_free, handle)
        if not is_sound:
            with self.assertRaises(hitmask.FormatError, msg=data.hex()):
                hitmask.File(data)
            return False
        file = hitmask.File(data)
        for layer in range(len(file.layers)):
            for index, sheet in enumerate(file.sheets):
                for frame in range(len(sheet.frames)):
                    self.assertEqual(sheet.mask(frame, layer).count(),
                                     CORE.hm_mask_count(CORE.hm_file_mask(handle, index, frame, layer)))
                    offset = (c.c_int32 * 2)()
                    count = CORE.hm_mask_count(CORE.hm_file_whole_mask(handle, index, frame, layer, offset))
                    whole, at = sheet.whole_mask(frame, layer)
                    self.assertEqual((whole.count(), at), (count, tuple(offset)))
            for index, each in enumerate(file.maps):
                solid = CORE.hm_map_get(CORE.hm_file_map(handle, index, layer), 1, 1)
                self.assertEqual(each.mask((0, 0, 20, 20), layer).get_at((1, 1)), solid)
        return True


if __name__ == "__main__":
    unittest.main()
