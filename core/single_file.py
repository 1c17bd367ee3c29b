"""Writes the core as one source file, hitmask.cpp, beside a folder of its public headers."""

import argparse
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

CORE = Path(__file__).resolve().parent

# What CMakeLists.txt sets with options has to be said in the source, since the build is somebody else's.
OPENING = """\
// Hitmask {version}, as one file that core/single_file.py made. Keep the folder of headers beside it, and
// compile it as C++20 with exceptions and optimisation, and without -ffast-math.
#define HITMASK_VERSION "{version}"

// Fused multiply-adds would make turned masks differ between processors.
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off")
#if defined(__FMA__)
// GCC 12 still fuses them where it joins two sums into one vector.
#pragma GCC optimize("no-tree-slp-vectorize")
#endif
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#endif

// GCC takes the stack to be aligned for AVX, and on Windows it is not. To have the AVX2 kernels there, pass
// -Wa,-muse-unaligned-vector-move and define HITMASK_UNALIGNED_MOVES.
#if defined(__MINGW32__) && !defined(__clang__) && !defined(HITMASK_UNALIGNED_MOVES)
#define HITMASK_NO_AVX2
#endif

// A precompiled header may have brought these from windows.h.
#undef near
#undef far
#undef min
#undef max
"""


def version() -> str:
    project = (CORE / "CMakeLists.txt").read_text(encoding="utf-8")
    return str(re.findall(r"project\(hitmask_core VERSION (\S+)", project)[0])


def expanded(path: Path, seen: set[Path]) -> Iterator[str]:
    """The file's lines, with each private header in the place where it is first included."""
    seen.add(path)
    yield f"// ---- {path.relative_to(CORE).as_posix()} ----"
    depth = 0
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        depth += line.startswith("#if") - line.startswith("#endif")
        if private := re.match(r'#include "(.+)"', line):
            if depth > 0:
                raise SystemExit(f"{path}:{number}: a header that is pasted once cannot be under an #if")
            if (header := CORE / "src" / private[1]) not in seen:
                yield from expanded(header, seen)
        elif line != "#pragma once":
            # With quotes, the public headers are found beside the file.
            yield re.sub(r"^#include <(hitmask/.+)>", r'#include "\1"', line)


def write(folder: Path) -> None:
    seen: set[Path] = set()
    sources = sorted((CORE / "src").rglob("*.cpp"), key=Path.as_posix)
    lines = [OPENING.format(version=version()), *(line for path in sources for line in expanded(path, seen))]
    shutil.copytree(CORE / "include/hitmask", folder / "hitmask", dirs_exist_ok=True)
    (folder / "hitmask.cpp").write_bytes("\n".join([*lines, ""]).encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write them; it is made if it is missing")
    try:
        write(parser.parse_args().folder)
    except OSError as error:
        raise SystemExit(f"single_file.py: {error}") from None


if __name__ == "__main__":
    main()
