"""Both modules against what the library says of a random file, when tests/engines/answers asks it."""

import json
import os
import subprocess
import tempfile
import unittest
from collections import Counter
from collections.abc import Callable
from dataclasses import astuple, fields
from pathlib import Path
from typing import Any

import hitmask
from hitmask import core


class ContentAnswers:
    """What both modules can say. Each method is named after a kind of question."""

    def __init__(self, file: Any, measure: Callable[[Any], tuple[tuple[int, int], int]]) -> None:
        self.file = file
        self.measure = measure

    def layer(self, index: int) -> object:
        layer = self.file.layers[index]
        return layer.name, int.from_bytes(bytes(layer.color), "big"), layer.role

    def frame(self, sheet_index: int, index: int) -> object:
        sheet = self.file.sheet(sheet_index)
        frame = sheet.frame(index)
        masks = []
        for layer in self.file.layers:
            whole, offset = sheet.whole_mask(frame.name, layer.name)
            count = self.measure(sheet.mask(frame.name, layer.name))[1]
            masks.append((count, *self.measure(whole), offset, sheet.shapes(frame.name, layer.name)))
        return (sheet.name, frame.name, frame.size, frame.pivot, frame.duration,
                list(frame.properties.items()), list(frame.points.items()), masks)

    def animation(self, sheet: int, index: int) -> object:
        animation = self.file.sheet(sheet).animation(index)
        frames = [animation.frame_at(tick * 13) for tick in range(100)]
        return animation.name, animation.loops, animation.steps, frames

    def tile(self, index: int, layer: int, at: Any) -> object:
        level = self.file.map(index)
        return level.tile_at(at, layer), *(level.property_at(at, name, layer) for name in ("class", "höhe"))


class PlainAnswers(ContentAnswers):
    def __init__(self, path: Path) -> None:
        super().__init__(hitmask.load(path), lambda mask: (mask.get_size(), mask.count()))

    def map(self, index: int) -> object:
        level = self.file.map(index)
        sides = [level.sides(layer.name) for layer in self.file.layers]
        return level.name, level.place, tuple(level.extent), sides

    def overlaps_on_map(self, solid: Any, body: Any, _: Any, at: Any, area: Any) -> list[Any]:
        level, mask = self.file.map(solid[0]), self.file.sheet(body[0]).mask(*body[1:])
        point = level.overlap(mask, at, solid[1])
        count = level.mask((*at, *mask.get_size()), solid[1]).overlap_area(mask, (0, 0))
        return [[point is not None, count, point], level.mask(area, solid[1]).count() > 0]


def overlaps(a: Any, b: Any, at: Any) -> object:
    return a.overlaps(b, at), a.overlap_area(b, at), a.overlap_point(b, at)


class CoreAnswers(ContentAnswers):
    def __init__(self, path: Path) -> None:
        super().__init__(core.load(path), lambda mask: (mask.size, mask.count))

    def _shape(self, place: Any) -> Any:
        if len(place) == 2:
            return self.file.map(place[0]).layer(place[1])
        return self.file.sheet(place[0]).mask(*place[1:])

    def _pose(self, place: Any, transform: Any) -> Any:
        if transform is None:
            return self._shape(place)
        names = "pivot", "flip_x", "flip_y", "scale", "degrees"
        return self._shape(place).posed(**dict(zip(names, transform)))

    def map(self, index: int) -> object:
        level = self.file.map(index)
        sides = [level.layer(layer.name).sides for layer in self.file.layers]
        return level.name, level.place, level.extent, sides

    def on_mask(self, solid: Any, body: Any, start: Any, at: Any, area: Any) -> object:
        a, b = self._shape(solid), self._shape(body)
        return (overlaps(a, b, at), a.overlap_normal(b, at), a.sweep(b, start, at), a.raycast(start, at),
                a.push_out(b, at, 9), a.get(at), a.overlaps_rect(area), a.bounds)

    on_map = on_mask

    def posed_on_mask(self, a: Any, a_transform: Any, b: Any, b_transform: Any, at: Any) -> object:
        first, second = self._pose(a, a_transform), self._pose(b, b_transform)
        built, offset = first.build()
        return (overlaps(first, second, at), overlaps(self._shape(a), second, at),
                overlaps(first, self._shape(b), at), built.bounds, built.count, offset)

    def posed_on_map(self, solid: Any, mask: Any, transform: Any, at: Any) -> object:
        return overlaps(self._shape(solid), self._pose(mask, transform), at)

    def mover(self, level: int, level_at: Any, crate: Any, crate_at: Any, body: Any, start: Any, goal: Any,
              options: Any) -> object:
        obstacles = self.file.map(level).obstacles(level_at)
        obstacles.append(core.Obstacle(self._shape(crate), at=crate_at))
        named = dict(zip(("step_height", "snap_distance", "corner_nudge", "drop_through"), options))
        result = core.move(obstacles, self._shape(body), start, goal, **named)

        def indexed(meeting: Any) -> object:
            return meeting and (obstacles.index(meeting.obstacle),
                                *(getattr(meeting, field.name) for field in fields(meeting)[1:]))

        return (result.position, indexed(result.ground), indexed(result.blocked_x), indexed(result.blocked_y),
                result.stuck, [indexed(touch) for touch in result.touches],
                core.push_out(obstacles, self._shape(body), start, 9))

    def crowd(self, sprites: Any) -> object:
        return core.find_hits((self._pose(mask, transform), at, groups, hits)
                              for mask, transform, at, groups, hits in sprites)

    def characters(self, first: Any, layer: int, second: Any, other_layer: int, solid: Any) -> object:
        a, b = (core.Character(self.file.sheet(sheet), *rest) for sheet, *rest in (first, second))
        return (a.hits(layer, b, other_layer), a.hit_point(layer, b, other_layer),
                a.hits_map(layer, self._shape(solid)), a.bounds(layer), a.point("hand"), a.corner)

    def edit(self, solid: Any, place: Any, hole: Any, heap: Any, cell: Any, area: Any, seed: int) -> object:
        original, mask = self._shape(solid), self._shape(place)
        changed = original.copy()
        changed.carve(mask, hole)
        changed.stamp(mask, heap)
        changed.set_cell(cell, None)
        return (changed.mask(area).count, changed.find_free(mask, area, margin=2, seed=seed),
                original.mask(area).count)


class Questions(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        subprocess.run([os.environ["HITMASK_ANSWERS"]], cwd=folder.name, check=True)
        self.path = Path(folder.name, "höhle.hitmask")
        self.lines = list(map(json.loads, Path(folder.name, "answers.jsonl").read_bytes().splitlines()))

    def expect(self, answer: object, expected: object, question: object) -> None:
        self.assertEqual(json.loads(json.dumps(answer, default=astuple)), expected, question)


class CoreAnswersTest(Questions):
    def test_every_answer_is_the_librarys(self) -> None:
        answers = CoreAnswers(self.path)
        for kind, given, expected in self.lines:
            self.expect(getattr(answers, kind)(*given), expected, (kind, given))

    def test_each_part_of_an_answer_varies(self) -> None:
        seen: dict[tuple[str, int], Counter[str]] = {}
        for kind, _, expected in self.lines:
            if kind not in ("layer", "frame", "animation", "map", "crowd"):
                for index, part in enumerate(expected):
                    seen.setdefault((kind, index), Counter())[json.dumps(part)] += 1
        self.assertGreater(len(seen), 40)
        for part, counts in seen.items():
            self.assertLess(max(counts.values()), 0.95 * counts.total(), part)


class PlainAnswersTest(Questions):
    def test_every_answer_that_it_has_is_the_librarys(self) -> None:
        answers, kinds = PlainAnswers(self.path), set()
        for kind, given, expected in self.lines:
            if kind == "on_map":
                self.expect(answers.overlaps_on_map(*given), [expected[0], expected[6]], given)
            elif hasattr(answers, kind):
                self.expect(getattr(answers, kind)(*given), expected, (kind, given))
                kinds.add(kind)
        self.assertEqual(kinds, {"layer", "frame", "animation", "map", "tile"})


if __name__ == "__main__":
    unittest.main()
