"""Compiles hitmask.core on Python's stable ABI. Where that cannot be done, the rest is still installed."""

import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.sdist import sdist

HERE = Path(__file__).resolve().parent
# A checkout has the script that makes the core one file. A source archive has the result, and an installed
# Hitmask has it beside this folder.
SCRIPT = HERE.parent / "single_file.py"
READY_MADE = [folder for folder in (HERE / "single-file", HERE.parent / "single-file") if folder.is_dir()]


def put_core_in(folder: Path) -> None:
    if READY_MADE:
        shutil.copytree(READY_MADE[0], folder, dirs_exist_ok=True)
    else:
        subprocess.run([sys.executable, SCRIPT, folder], check=True)


class BuildWithCore(build_ext):
    def build_extension(self, extension: Extension) -> None:
        core = Path(self.build_temp) / "single-file"
        put_core_in(core)
        extension.sources.append(str(core / "hitmask.cpp"))
        extension.include_dirs.append(str(core))
        if self.compiler.compiler_type == "msvc":
            extension.extra_compile_args = ["/std:c++20", "/EHsc", "/utf-8"]
        else:
            extension.extra_compile_args = ["-std=c++20", "-O3", "-g0", "-fvisibility=hidden"]
        super().build_extension(extension)


class ArchiveWithCore(sdist):
    def make_release_tree(self, base_dir: str, files: list[str]) -> None:
        super().make_release_tree(base_dir, files)
        put_core_in(Path(base_dir) / "single-file")


if READY_MADE or SCRIPT.is_file():
    sources = sorted(f"extension/{path.name}" for path in HERE.glob("extension/*.cpp"))
    setup(ext_modules=[Extension("hitmask.core.native", sources, py_limited_api=True, optional=True)],
          cmdclass={"build_ext": BuildWithCore, "sdist": ArchiveWithCore},
          options={"bdist_wheel": {"py_limited_api": "cp310"}})
else:
    setup()
