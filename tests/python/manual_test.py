"""Runs the commands and the programs that the README and the manual show, and follows their links."""

import json
import os
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from scratch import ROOT, SAMPLE, ScratchTest

DOCS = ROOT / "resources/docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
BUILD = Path(os.environ["HITMASK_BUILD"])


def blocks(page, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
    assert found, f"{page.name} has no {language} block"
    return found


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class ManualTest(ScratchTest):
    maxDiff = None

    def shell(self, script):
        environment = {**os.environ, "HOME": str(self.folder), "PATH": f"{BUILD}/bin:{os.environ['PATH']}"}
        done = subprocess.run(["bash", "-ec", script], cwd=self.folder, env=environment, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
        self.assertEqual(done.returncode, 0, f"{script}\n{done.stdout}")
        return done.stdout

    def check_console(self, page, prelude=""):
        """Types the page's commands into one shell, which must answer with the page's other lines."""
        lines = "".join(blocks(page, "console")).splitlines()
        commands = [line[2:] for line in lines if line.startswith("$ ")]
        answers = [line for line in lines if not line.startswith("$ ")]
        self.assertEqual(self.shell("\n".join([prelude, *commands])).splitlines(), answers)

    def copy_sample(self):
        shutil.copytree(SAMPLE.parent, self.folder, dirs_exist_ok=True)
        shutil.copy(SAMPLE, self.folder / "game.hmproj")

    def output_of(self, name, code):
        (self.folder / name).write_text(code)
        compiler = "cc -std=c99" if name.endswith(".c") else "c++ -std=c++20"
        return self.shell(f"{compiler} -Wall -Werror -I '{ROOT}/core/include' -c {name} -o game.o\n"
                          f"c++ game.o '{BUILD}/core/libhitmask.a' -o game\n./game")

    def test_the_readme_finds_the_hit_that_the_command_line_does(self):
        self.copy_sample()
        report = self.shell("hitmask export sample.hmproj -o sample.hitmask\n"
                            "hitmask test sample.hitmask 0 0 --sheet props --sheet-b hero --at 14,12")
        point = re.search(r"first at (.*)", report)[1]
        self.assertEqual(self.output_of("game.cpp", *blocks(PAGES[0], "cpp")), f"They hit at {point}.\n")

    def test_the_tutorial(self):
        (self.folder / ".build").mkdir()
        (self.folder / ".build/release").symlink_to(BUILD)
        for name in ("core", "resources"):
            (self.folder / name).symlink_to(ROOT / name)
        (self.folder / "game.cpp").write_text(*blocks(DOCS / "tutorial.md", "cpp"))
        # The window test of the manual has taken the steps in the editor, and left what it saved.
        editor = f"hitmask-editor() {{ cp '{BUILD}'/manual/game.* ~/game.cpp .; }}"
        self.check_console(DOCS / "tutorial.md", editor)

    def test_the_command_line(self):
        self.copy_sample()
        self.check_console(DOCS / "command-line.md")

    def test_the_levels(self):
        self.copy_sample()
        self.check_console(DOCS / "levels.md")

    def test_every_option_is_in_the_manual(self):
        text = (DOCS / "command-line.md").read_text() + (DOCS / "exports.md").read_text()
        for command in re.findall(r"^  ([a-z-]+)  ", self.shell("hitmask --help"), re.MULTILINE):
            self.assertIn(f"| `{command} ", text)
            usage = self.shell(f"hitmask {command} --help")
            for option in re.findall(r"^  (--[a-z-]+)", usage, re.MULTILINE):
                self.assertRegex(text, rf"{option}[ `]")

    def test_the_exports(self):
        self.copy_sample()
        (self.folder / "assets").mkdir()
        self.shell("".join(blocks(DOCS / "exports.md", "sh")))
        self.assertIn("in order", self.shell("hitmask check game.hmproj"))

    def test_tiled_and_box2d(self):
        """tests/interop has both programs load such files."""
        self.copy_sample()
        self.shell("".join(blocks(DOCS / "tiled.md", "sh") + blocks(DOCS / "box2d.md", "sh")))
        self.assertIn("<polygon", (self.folder / "tiles.tsx").read_text())
        self.assertIn('value="one-way"', (self.folder / "level.tsx").read_text())
        level = json.loads((self.folder / "level.json").read_text())
        self.assertTrue(level["sheets"][0]["frames"][0]["masks"][0]["convex"])
        self.assertGreaterEqual(len(level["maps"][0]["layers"][0]["outlines"][0]["outline"]), 8)

    def test_godot(self):
        """tests/engines/godot has Godot play what these commands write."""
        self.copy_sample()
        self.shell("".join(blocks(DOCS / "godot.md", "sh")))
        self.assertIn("in order", self.shell("hitmask check level.hmproj"))
        self.assertIn("one_way = true", (self.folder / "level.tres").read_text())
        self.assertIn('[node name="sword" type="Area2D"', (self.folder / "fox.tscn").read_text())

    def test_c_and_python_agree_in_a_game(self):
        self.copy_sample()
        self.shell(blocks(DOCS / "in-a-game.md", "sh")[0])
        (self.folder / "game.py").write_text(blocks(DOCS / "python.md", "python")[0])
        from_python = self.shell(f"PYGAME_HIDE_SUPPORT_PROMPT=1 '{sys.executable}' -B game.py")
        self.assertGreater(int(from_python), 0)
        self.assertEqual(self.output_of("game.c", *blocks(DOCS / "c-and-cpp.md", "c")), from_python)

    def test_links_lead_somewhere_and_the_readme_lists_every_page(self):
        for page in PAGES:
            prose = re.sub(r"^```.*?^```", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
                target = page.parent / path if path else page
                self.assertTrue(target.is_file(), f"{page.name}: {path}")
                self.assertTrue(not anchor or anchor in anchors(target), f"{page.name}: {path}#{anchor}")
        for page in PAGES[1:]:
            self.assertIn(f"({page.relative_to(ROOT)})", PAGES[0].read_text())


if __name__ == "__main__":
    unittest.main()
