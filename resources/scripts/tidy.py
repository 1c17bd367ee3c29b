"""Runs clang-tidy on every file of a build, a batch of one target's files at a time.

Most of clang-tidy's time goes into Qt's and the standard library's headers, which a batch reads only once.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
# Options that name the output or GCC's precompiled header, each followed by a value.
OPTIONS_TO_DROP = {"-o", "-c", "-include", "-MT", "-MF"}
# How far the static analyzer explores a function. At its default of 225,000 the core alone takes minutes.
ANALYZER_BUDGET = ("-Xclang", "-analyzer-config", "-Xclang", "max-nodes=10000")


class Batch(NamedTuple):
    target: str
    suffix: str
    flags: tuple[str, ...]


def flags_of(command: str) -> tuple[str, ...]:
    flags = []
    words = iter(shlex.split(command)[1:])
    for word in words:
        if word in OPTIONS_TO_DROP:
            next(words)
        elif word not in ("-Winvalid-pch", "-Werror"):
            flags.append(word)
    return tuple(flags)


def written_sources(compiled: Path, build: Path) -> list[Path]:
    """The project's own files behind one that is compiled, which may be a batch of CMake's or generated."""
    if compiled.parent.name == "Unity":
        sources = [Path(name) for name in re.findall(r'^#include "(.+)"', compiled.read_text(), re.MULTILINE)]
    else:
        sources = [compiled]
    return [source for source in sources if build not in source.parents]


def find_batches(build: Path) -> dict[Batch, list[Path]]:
    batches: dict[Batch, list[Path]] = defaultdict(list)
    for entry in json.loads((build / "compile_commands.json").read_text()):
        target = re.search(r"CMakeFiles/([^/]+)\.dir/", entry["command"])
        for source in written_sources(Path(entry["file"]), build):
            if target:
                batches[Batch(target[1], source.suffix, flags_of(entry["command"]))].append(source)
    return batches


def check(batch: Batch, sources: list[Path], folder: Path) -> bool:
    folder.mkdir(parents=True, exist_ok=True)
    # The static analyzer looks into included sources only from a file with such a name.
    unified = folder / f"UnifiedSource{batch.suffix}"
    unified.write_text("".join(f'#include "{source}"\n' for source in sources))
    started = time.monotonic()
    done = subprocess.run(
        ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}",
         f"--header-filter=^{re.escape(str(ROOT))}/(app|core|tests)/.*\\.(hpp|cpp|c)$",
         # That check would object to the batch itself, so the lint script looks for included sources instead.
         "--checks=-bugprone-suspicious-include", str(unified), "--", *batch.flags, *ANALYZER_BUDGET],
        capture_output=True, text=True, check=False)
    print(f"clang-tidy {batch.target}: {len(sources)} files, {time.monotonic() - started:.0f} s\n"
          f"{done.stdout}{done.stderr if done.returncode else ''}", end="", flush=True)
    return done.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("targets", nargs="*", help="default: all")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    batches = [(batch, sources) for batch, sources in find_batches(build).items()
               if not arguments.targets or batch.target in arguments.targets]
    if not batches:
        parser.error("the build has no such target")
    batches.sort(key=lambda item: -len(item[1]))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = [pool.submit(check, batch, sources, build / "tidy" / f"{batch.target}-{number}")
                for number, (batch, sources) in enumerate(batches)]
    return 0 if all(job.result() for job in jobs) else 1


if __name__ == "__main__":
    sys.exit(main())
