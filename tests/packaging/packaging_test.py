"""Uses the build in $HITMASK_BUILD as a stranger would: installed, packed, and fetched with git."""

import json
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["HITMASK_BUILD"])
PROGRAM = BUILD / "bin/hitmask"


class Outside(unittest.TestCase):
    """A folder outside the checkout, with a game in it."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        shutil.copytree(ROOT / "tests/packaging/game", self.folder / "game")
        self.art = Path(shutil.copytree(ROOT / "resources/sample", self.folder / "game/my art"))

    def run_here(self, *command, **environment):
        done = subprocess.run(command, cwd=self.folder, env={**os.environ, **environment},
                              capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, f"{command}\n{done.stdout}{done.stderr}")
        return done.stdout + done.stderr

    def install(self):
        self.run_here("cmake", "--install", BUILD, "--prefix", self.folder / "first")
        return (self.folder / "first").rename(self.folder / "moved")

    def check_game(self, program, **environment):
        """Gives the hero's number of pixels, which must be that of the art as it is now."""
        self.run_here(PROGRAM, "export", self.art / "hero.png", "--grid", "24x24", "-o", "hero.json")
        rows = json.loads((self.folder / "hero.json").read_text())["sheets"][0]["frames"][0]["masks"][0]
        count = "".join(rows).count("#")
        self.assertEqual(self.run_here(self.folder / program, **environment), f"{count} 1 0\n")
        return count


class Version(Outside):
    def test_every_package_states_the_same(self):
        stated = {"CMakeLists.txt": r"project\(hitmask VERSION (\S+)",
                  "core/CMakeLists.txt": r"project\(hitmask_core VERSION (\S+)",
                  "core/python/pyproject.toml": r'\nversion = "(.+)"',
                  "core/javascript/package.json": r'"version": "(.+)"',
                  "core/javascript/package-lock.json": r'"name": "hitmask",\s+"version": "(.+)"',
                  "resources/docs/browser.md": r"hitmask-(\S+)\.tgz"}
        version = self.run_here(PROGRAM, "--version").split()[1]
        for name, pattern in stated.items():
            self.assertEqual(set(re.findall(pattern, (ROOT / name).read_text())), {version}, name)


class FindPackage(Outside):
    def test_masks_are_rebuilt_when_the_project_or_its_art_changes(self):
        self.run_here("cmake", "-S", "game", "-B", "build", f"-DCMAKE_PREFIX_PATH={self.install()}")

        def exports():
            return "Exporting masks" in self.run_here("cmake", "--build", "build")

        self.assertTrue(exports())
        before = self.check_game("build/game")
        self.assertFalse(exports())

        (self.art / "sample.hmproj").touch()
        self.assertTrue(exports())

        # Any other picture of the same size will do.
        self.run_here(PROGRAM, "export", self.art / "hero.png", "--grow", "1", "-o", "grown.png")
        shutil.copyfile(self.folder / "grown.png", self.art / "hero.png")
        self.assertTrue(exports())
        self.assertGreater(self.check_game("build/game"), before)
        self.assertFalse(exports())


class OlderGame(Outside):
    """The C targets leave a game's C++ standard alone."""

    def check_built_with(self, option):
        self.run_here("cmake", "-S", ROOT / "tests/packaging/older_game", "-B", "build", option)
        self.run_here("cmake", "--build", "build")
        for library in ("c", "c_shared"):
            self.assertEqual(self.run_here(self.folder / f"build/plain_{library}"), "2\n")
            self.assertEqual(self.run_here(self.folder / f"build/older_{library}"), "201103 -1\n")

    def test_on_an_installed_package(self):
        self.check_built_with(f"-DCMAKE_PREFIX_PATH={self.install()}")

    def test_on_a_subdirectory(self):
        self.check_built_with(f"-DHITMASK_FOLDER={ROOT}")


class PkgConfig(Outside):
    def test_a_game_links_both_libraries(self):
        prefix = self.install()
        self.run_here(prefix / "bin/hitmask", "export", self.art / "sample.hmproj", "-o", "game/game.h")

        def compile_with(*options):
            flags = self.run_here("pkg-config", "--cflags", "--libs", *options, "hitmask",
                                  PKG_CONFIG_PATH=str(prefix / "lib/pkgconfig"))
            self.run_here("cc", "game/game.c", "-o", "program", *shlex.split(flags))

        compile_with()
        # A program that was linked with any release asks for this name.
        self.assertIn(b"libhitmask.so.1\0", (self.folder / "program").read_bytes())
        self.check_game("program", LD_LIBRARY_PATH=str(prefix / "lib"))
        for library in (prefix / "lib").glob("libhitmask.so*"):
            library.unlink()
        compile_with("--static")
        self.check_game("program")


class FetchContent(Outside):
    def test_a_game_builds_the_core_alone_from_a_git_url(self):
        # A copy, so that changes which are not committed yet are tested too.
        built = shutil.ignore_patterns(".*", "build", "dist", "node_modules")
        shutil.copytree(ROOT, self.folder / "upstream", ignore=built)
        git = ["git", "-C", "upstream", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        self.run_here(*git, "init", "--initial-branch=main")
        self.run_here(*git, "add", ".")
        self.run_here(*git, "commit", "--no-gpg-sign", "--message", "Everything")

        self.run_here("cmake", "-S", "game", "-B", "build", f"-DHITMASK_URL={self.folder.as_uri()}/upstream",
                      f"-DHITMASK_EXECUTABLE={PROGRAM}")
        self.assertNotIn("Qt6", (self.folder / "build/CMakeCache.txt").read_text())
        self.run_here("cmake", "--build", "build", "--parallel", "2")
        self.check_game("build/game")


class Packages(Outside):
    def test_the_deb_and_the_archive_hold_a_working_whole(self):
        self.run_here("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder)
        (deb,) = self.folder.glob("*.deb")
        self.assertIn("libqt6gui6", self.run_here("dpkg-deb", "--field", deb, "Depends"))
        self.run_here("dpkg-deb", "--extract", deb, "deb")
        shutil.unpack_archive(*self.folder.glob("*.tar.gz"), self.folder / "archive")

        for prefix in (self.folder / "deb/usr", *(self.folder / "archive").iterdir()):
            share = prefix / "share"
            for name in ("icons/hicolor/scalable/apps/hitmask.svg", "mime/packages/hitmask.xml",
                         "doc/hitmask/in-a-game.md", "hitmask/python/pyproject.toml",
                         "hitmask/single-file/hitmask.cpp", "hitmask/single-file/hitmask/hitmask.h"):
                self.assertTrue((share / name).is_file(), name)
            self.assertEqual(self.run_here("desktop-file-validate", *share.glob("applications/*")), "")
            programs = prefix / "bin"
            version = self.run_here(PROGRAM, "--version").split()[1]
            for program in programs.iterdir():
                self.assertIn(version, self.run_here(program, "--version", QT_QPA_PLATFORM="offscreen"))
            self.run_here(programs / "hitmask", "export", share / "hitmask/sample/sample.hmproj", "-o", "a.h")
            for page, option in (("hitmask", "--max-error PX"), ("hitmask-editor", "--sample")):
                text = self.run_here("man", "--warnings", "--local-file", share / f"man/man1/{page}.1")
                self.assertIn(option, text)
                self.assertNotIn("warning:", text)


if __name__ == "__main__":
    unittest.main()
