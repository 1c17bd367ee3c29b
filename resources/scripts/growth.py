"""Times the command line on sheets, maps and projects at a usual size and at ten times it.

Prints the table under "Large files" in resources/docs/performance.md.
"""

import argparse
import base64
import json
import multiprocessing
import os
import random
import struct
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path
from typing import Callable, NamedTuple

SIDE = 16
COLUMNS = 256
TILES = 256
ROUNDS = 3


def sprites(count: int) -> list[list[bytes]]:
    """Rows of RGBA pixels, with ragged ends and a clear border."""
    chance = random.Random(1)
    rows = [bytes(4 * left) + b"\x80\x40\x20\xff" * (SIDE - left - right) + bytes(4 * right)
            for left in range(1, 7) for right in range(1, 7)]
    return [[bytes(4 * SIDE), *chance.choices(rows, k=SIDE - 2), bytes(4 * SIDE)] for _ in range(count)]


def write_sheet(frames: int) -> None:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    art = sprites(frames)
    pixels = b"".join(b"\0" + b"".join(sprite[y] for sprite in art[first:first + COLUMNS])
                      for first in range(0, frames, COLUMNS) for y in range(SIDE))
    header = struct.pack(">IIBBxxx", COLUMNS * SIDE, frames // COLUMNS * SIDE, 8, 6)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(pixels, 1), b"IEND")
    Path("sheet.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks)))


def write_atlas(frames: int) -> None:
    write_sheet(frames)
    places = {f"frame {index}": {"frame": {"x": index % COLUMNS * SIDE, "y": index // COLUMNS * SIDE,
                                           "w": SIDE, "h": SIDE}} for index in range(frames)}
    Path("atlas.json").write_text(json.dumps({"frames": places, "meta": {"image": "sheet.png"}}))


def write_aseprite(frames: int) -> None:
    def sized(body: bytes) -> bytes:
        return struct.pack("<I", len(body) + 4) + body

    layer = sized(struct.pack("<HH14xH", 0x2004, 1, 1) + b"a")
    body = struct.pack("<5H", 0xA5E0, frames, SIDE, SIDE, 32).ljust(124, b"\0")
    cels = [sized(struct.pack("<H6xBH7xHH", 0x2005, 255, 2, SIDE, SIDE) + zlib.compress(b"".join(sprite)))
            for sprite in sprites(frames)]
    chunks = [[layer, cels[0]], *([cel] for cel in cels[1:])]
    body += b"".join(sized(struct.pack("<3H6x", 0xF1FA, len(own), 100) + b"".join(own)) for own in chunks)
    Path("sprite.ase").write_bytes(sized(body))


def write_map(rows: int, layer: str) -> None:
    write_sheet(TILES)
    Path("tiles.tsx").write_text(
        f'<tileset tilewidth="{SIDE}" tileheight="{SIDE}"><image source="sheet.png"/></tileset>')
    Path("map.tmx").write_text(f'<map width="1024" height="{rows}" tilewidth="{SIDE}" tileheight="{SIDE}">'
                               f'<tileset firstgid="1" source="tiles.tsx"/>{layer}</map>')


def write_csv_map(cells: int) -> None:
    gids = ",".join(map(str, random.Random(1).randbytes(cells)))
    write_map(cells // 1024, f'<layer><data encoding="csv">{gids}</data></layer>')


def write_packed_map(cells: int) -> None:
    gids = base64.b64encode(zlib.compress(struct.pack(f"<{cells}I", *random.Random(1).randbytes(cells)), 1))
    write_map(cells // 1024,
              f'<layer><data encoding="base64" compression="zlib">{gids.decode()}</data></layer>')


def write_object_map(count: int) -> None:
    chance = random.Random(1)
    objects = "".join(f'<object x="{chance.randrange(16000)}" y="{chance.randrange(count)}" width="40" '
                      f'height="24" rotation="{chance.randrange(360)}"/>' for _ in range(count))
    write_map(count // SIDE, f'<objectgroup name="things">{objects}</objectgroup>')


def write_ldtk(levels: int) -> None:
    write_sheet(TILES)
    chance = random.Random(1)
    world = [{"identifier": f"Level_{level}", "pxWid": 32 * SIDE, "pxHei": 32 * SIDE, "layerInstances": [{
        "__type": "Tiles", "__identifier": "Ground", "__gridSize": SIDE, "__tilesetDefUid": 1,
        "gridTiles": [{"px": [x * SIDE, y * SIDE], "src": [chance.randrange(TILES) * SIDE, 0]}
                      for y in range(32) for x in range(32)]}]} for level in range(levels)]
    tileset = {"uid": 1, "identifier": "Tiles", "relPath": "sheet.png", "tileGridSize": SIDE}
    Path("world.ldtk").write_text(json.dumps({"defs": {"tilesets": [tileset]}, "levels": world}))


def write_project(**parts: object) -> None:
    layers = [{"name": "solid", "color": "#56b4e9"}]
    Path("game.hmproj").write_text(
        json.dumps({"format": "hitmask-project", "version": 1, "layers": layers, **parts}))


def sheet_entry(name: str, **parts: object) -> dict[str, object]:
    return {"name": name, "source": f"{name}.png", "grid": {"width": SIDE, "height": SIDE},
            "recipes": {"solid": {"rule": "alpha"}}, **parts}


def write_many_sheets(count: int) -> None:
    write_sheet(COLUMNS)
    for index in range(count):
        os.link("sheet.png", f"sheet {index}.png")
    write_project(sheets=[sheet_entry(f"sheet {index}") for index in range(count)])


def write_many_maps(count: int) -> None:
    write_csv_map(1024)
    for index in range(count):
        os.link("map.tmx", f"map {index}.tmx")
    write_project(maps=[{"name": f"map {index}", "source": f"map {index}.tmx"} for index in range(count)])


def write_edited_project(frames: int) -> None:
    write_sheet(frames)
    edits = {"solid": [{"at": [2, 2], "rows": ["#-#.", "--##"]}]}
    write_project(sheets=[sheet_entry(
        "sheet",
        frames=[{"frame": frame, "cell": [frame % COLUMNS, frame // COLUMNS], "art": "0", "edits": edits}
                for frame in range(frames)],
        animations=[{"name": f"move {frame}", "frames": [frame, frame + 1], "durations": [80, 80]}
                    for frame in range(0, frames, 2)])])


class Workload(NamedTuple):
    title: str
    usual: int
    write: Callable[[int], None]
    arguments: str


WORKLOADS = [
    Workload("Frames in a grid", 6400, write_sheet, "sheet.png --grid 16x16 -o out.hitmask"),
    Workload("Frames cut as islands", 6400, write_sheet, "sheet.png --slice islands -o out.hitmask"),
    Workload("Frames exported as polygons", 1024, write_sheet, "sheet.png --grid 16x16 -o out.tsx"),
    Workload("Frames in an atlas", 6400, write_atlas, "atlas.json -o out.hitmask"),
    Workload("Frames in an Aseprite file", 6400, write_aseprite, "sprite.ase -o out.hitmask"),
    Workload("Cells in a Tiled map, CSV", 1 << 20, write_csv_map, "map.tmx -o out.hitmask"),
    Workload("Cells in a Tiled map, zlib", 1 << 20, write_packed_map, "map.tmx -o out.hitmask"),
    Workload("Turned rectangles in a Tiled map", 4000, write_object_map,
             "map.tmx --map-layer things -o out.hitmask"),
    Workload("LDtk levels of 1,024 tiles", 50, write_ldtk, "world.ldtk -o out.hitmask"),
    Workload("Sheets of 256 frames in a project", 100, write_many_sheets, "game.hmproj -o out.hitmask"),
    Workload("Maps of 1,024 cells in a project", 200, write_many_maps, "game.hmproj -o out.hitmask"),
    Workload("Edited and animated frames in a project", 6400, write_edited_project,
             "game.hmproj -o out.hitmask --remember"),
]


def run(program: Path, arguments: str) -> tuple[float, float]:
    """Gives the processor's seconds and the peak of resident MiB."""
    for output in Path().glob("out.*"):
        output.unlink()
    with subprocess.Popen([str(program), "export", *arguments.split()], stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"hitmask export {arguments} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def measure(program: Path, workload: Workload, size: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        # In a process of its own, since a program's peak memory starts from that of its parent.
        writer = multiprocessing.Process(target=workload.write, args=(size,))
        writer.start()
        writer.join()
        return min(run(program, workload.arguments) for _ in range(ROUNDS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the hitmask to time")
    parser.add_argument("word", nargs="?", default="", help="only the rows that have this word")
    arguments = parser.parse_args()
    program = arguments.program.resolve()
    print("| Work | Usual size | Time | At 10x | Ratio | Memory | At 10x | Ratio |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    for workload in (each for each in WORKLOADS if arguments.word in each.title):
        (time, memory), (more_time, more_memory) = (
            measure(program, workload, workload.usual * factor) for factor in (1, 10))
        print(f"| {workload.title} | {workload.usual:,} | {time:.2f} s | {more_time:.2f} s "
              f"| {more_time / time:.1f} | {memory:.0f} MiB | {more_memory:.0f} MiB "
              f"| {more_memory / memory:.1f} |", flush=True)


if __name__ == "__main__":
    main()
