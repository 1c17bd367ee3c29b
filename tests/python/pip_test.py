"""Installs the package with pip where it cannot be compiled, and runs the manual's code on it."""

import os
import re
import shutil
import subprocess
import sys
import unittest

from scratch import ROOT, SAMPLE, ScratchTest


class PipTest(ScratchTest):
    def test_the_installed_module_runs_the_manual(self):
        shutil.copytree(ROOT / "core/python", self.folder / "source", ignore=shutil.ignore_patterns("build"))
        subprocess.check_call([sys.executable, ROOT / "core/single_file.py", self.folder / "single-file"])
        environment = {**os.environ, "PYTHONPATH": "site", "CC": "no-compiler", "CXX": "no-compiler"}
        options = {"cwd": self.folder, "env": environment, "text": True}
        subprocess.check_output([sys.executable, "-m", "pip", "install", "--no-index", "--no-build-isolation",
                                 "--no-cache-dir", "--target", "site", "./source"], **options)
        self.assertTrue((self.folder / "site/hitmask/py.typed").is_file())
        version = subprocess.check_output([os.environ["HITMASK_PROGRAM"], "--version"], **options).split()[1]
        self.assertTrue((self.folder / f"site/hitmask-{version}.dist-info").is_dir())

        self.export(SAMPLE)
        manual = (ROOT / "resources/docs/python.md").read_text(encoding="utf-8")
        code = re.search("```python\n(.*?)```", manual, re.DOTALL)[1]
        printed = subprocess.check_output([sys.executable, "-c", code], **options)
        self.assertGreater(int(printed.split()[-1]), 0)
        done = subprocess.run([sys.executable, "-c", "import hitmask.core"], capture_output=True, **options)
        self.assertIn("ImportError: hitmask.core has not been compiled", done.stderr)


if __name__ == "__main__":
    unittest.main()
