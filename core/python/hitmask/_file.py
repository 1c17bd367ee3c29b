"""Checks a file, and hands each of its sections to what it is about."""

from __future__ import annotations

import os
import zlib
from collections.abc import Iterator

from ._bits import read_masks
from ._content import Catalog, FileContent, FormatError, make_layer, read_file
from ._map import Map
from ._reader import Reader, require
from ._sheet import Sheet

_SIGNATURE = b"\x89HMASK\r\n"
_VERSION = 1
_ABOUT_SHEETS = {b"PROP": Sheet._read_properties, b"WHOL": Sheet._read_whole_masks,
                 b"SHAP": Sheet._read_shapes, b"PNTS": Sheet._read_points}
_ABOUT_MAPS = {b"PLAC": Map._read_place, b"SIDE": Map._read_sides}
# The sections that every reader knows, each with the optional ones that may follow it, in their order.
_FOLLOWERS: dict[bytes, tuple[bytes, ...]] = {
    b"LAYR": (),
    b"MASK": (b"ROLE",),
    b"SHET": (*_ABOUT_SHEETS,),
    b"TMAP": (*_ABOUT_MAPS, b"PILE"),
}
_OPTIONAL = {tag for followers in _FOLLOWERS.values() for tag in followers}


def _content_of(data: bytes) -> Reader:
    if not data.startswith(_SIGNATURE):
        raise FormatError("It is not a .hitmask file.")
    content = memoryview(data)[:-4]
    require(zlib.crc32(content) == int.from_bytes(data[-4:], "little"))
    reader = Reader(content[len(_SIGNATURE):])
    version = reader.number()
    require(version > 0)
    if version > _VERSION:
        raise FormatError(f"The file has format version {version}. Update the hitmask module.")
    return reader


def _sections(reader: Reader) -> Iterator[tuple[bytes, Reader]]:
    """Those that this version knows, each of which must be read to its end."""
    allowed: tuple[bytes, ...] = ()
    while reader.rest:
        tag, section = bytes(reader.take(4)), Reader(reader.take(reader.number()))
        if tag in _FOLLOWERS:
            allowed = _FOLLOWERS[tag]
        elif tag in _OPTIONAL:
            require(tag in allowed)
            # Only PILE may come again.
            allowed = allowed[allowed.index(tag) + (tag != b"PILE"):]
        else:
            continue
        yield tag, section
        require(not section.rest)


class File(FileContent[Sheet, Map]):
    """The content of a .hitmask file. Raises FormatError if the bytes are anything else."""

    def __init__(self, data: bytes) -> None:
        sections = _sections(_content_of(data))

        def next_section(wanted: bytes) -> Reader:
            tag, reader = next(sections, (b"", Reader(memoryview(b""))))
            require(tag == wanted)
            return reader

        reader = next_section(b"LAYR")
        layers = [(reader.text(), reader.number()) for _ in reader.repeat()]
        self.layers = Catalog([make_layer(name, color, 0) for name, color in layers], "layer")
        masks = read_masks(next_section(b"MASK"))
        sheets: list[Sheet] = []
        maps: list[Map] = []
        for tag, reader in sections:
            if tag == b"ROLE":
                self.layers = Catalog([make_layer(*layer, reader.number()) for layer in layers], "layer")
            elif tag == b"SHET":
                sheets.append(Sheet(reader, self.layers, masks))
            elif tag in _ABOUT_SHEETS:
                _ABOUT_SHEETS[tag](sheets[-1], reader)
            elif tag in _ABOUT_MAPS:
                _ABOUT_MAPS[tag](maps[-1], reader)
            elif tag == b"PILE":
                maps[-1]._read_piles(reader, masks, sheets)
            else:
                require(tag == b"TMAP")
                maps.append(Map(reader, self.layers, masks))
        self.sheets, self.maps = Catalog(sheets, "sheet"), Catalog(maps, "map")


def load(path: str | os.PathLike[str]) -> File:
    """Raises OSError if the file cannot be read, and FormatError if it holds something else."""
    return read_file(path, File)
