"""A test with a folder of its own, and the real command line."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SAMPLE = ROOT / "resources/sample/sample.hmproj"


class ScratchTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def export(self, source, *options):
        path = self.folder / "game.hitmask"
        subprocess.run([os.environ["HITMASK_PROGRAM"], "export", source, "-o", path, *options],
                       cwd=self.folder, check=True, stdout=subprocess.DEVNULL)
        return path
