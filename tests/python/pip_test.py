"""Installs the module with pip, and runs the manual's code on it."""

import os
import re
import shutil
import subprocess
import sys
import unittest

from scratch import ROOT, SAMPLE, ScratchTest


class PipTest(ScratchTest):
    def test_the_installed_module_runs_the_manual(self):
        shutil.copytree(ROOT / "core/python", self.folder / "source")
        options = {"cwd": self.folder, "env": {**os.environ, "PYTHONPATH": "site"}, "text": True}
        subprocess.check_output([sys.executable, "-m", "pip", "install", "--no-index", "--no-build-isolation",
                                 "--no-cache-dir", "--target", "site", "./source"], **options)
        self.assertTrue((self.folder / "site/hitmask/py.typed").is_file())
        version = subprocess.check_output([os.environ["HITMASK_PROGRAM"], "--version"], **options).split()[1]
        self.assertTrue((self.folder / f"site/hitmask-{version}.dist-info").is_dir())

        self.export(SAMPLE)
        manual = (ROOT / "resources/docs/in-a-game.md").read_text(encoding="utf-8")
        code = re.search("```python\n(.*?)```", manual, re.DOTALL)[1]
        printed = subprocess.check_output([sys.executable, "-c", code], **options)
        self.assertGreater(int(printed.split()[-1]), 0)


if __name__ == "__main__":
    unittest.main()
