"""Checks that includes point one way: between the app's layers, and between the folders of each.

The build cannot hold that, since all layers share one include path and are linked into the same programs.
"""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# Lowest first. A file may include from its own folder and from those before it. A folder that is not listed
# counts as the nearest one around it that is.
LAYERS = {
    "model": ["base", "raster", "polygons", "recipes", "art", "maps", "project", "snapshot", "edits",
              "attaching", "characters", "masks", "advice", "levels"],
    "formats": ["disk", "json", "xml", "project", "import", "sources", "export"],
    "editing": ["document", "derived", "", "commands", "tools", "preview", "frame", "level"],
    "ui": ["look", "canvas", "widgets", "dialogs", "panels", "inspector", "preview", "timeline", "level",
           "parts", "commands", "window", ""],
    "cli": [""],
}
BELOW: dict[str, list[str]] = {
    "model": [],
    "formats": ["model"],
    "editing": ["model", "formats"],
    "ui": ["model", "formats", "editing"],
    "cli": ["model", "formats"],
}
# Qt's classes for jobs that a layer must leave to those above it.
KEPT_OUT = {
    "model": r"QFile|QSaveFile|QThread|QTimer|QWidget|QApplication",
    "formats": r"QThread|QTimer|QWidget|QApplication",
    "editing": r"QWidget|QApplication",
    "cli": r"QWidget|QApplication",
}


def place_of(path: str) -> tuple[str, str]:
    """The layer and the folder of a path that counts from app/."""
    parts = path.split("/")
    return parts[0], parts[1] if len(parts) > 2 else ""


def objection(path: str, included: str) -> str | None:
    (layer, folder), (other_layer, other_folder) = place_of(path), place_of(included)
    if other_layer != layer:
        return None if other_layer in BELOW[layer] else f"{layer} may not use {other_layer}"
    order = LAYERS[layer]
    if other_folder in order and order.index(other_folder) > order.index(folder):
        return f"{layer}/{folder} lies below {layer}/{other_folder}"
    return None


def faults_in(path: str, text: str) -> list[str]:
    layer, folder = place_of(path)
    if folder not in LAYERS.get(layer, []):
        return [f"app/{path}: its folder has no place in {Path(__file__).name}"]
    faults = []
    for number, line in enumerate(text.splitlines(), 1):
        reason = None
        if own := re.match(r'#include "(.+)"', line):
            reason = objection(path, own[1])
        elif layer in KEPT_OUT and (banned := re.match(f"#include <({KEPT_OUT[layer]})>", line)):
            reason = f"{layer} may not use {banned[1]}"
        if reason:
            faults.append(f"app/{path}:{number}: {reason}")
    return faults


def main() -> int:
    app = ROOT / "app"
    faults = [fault for file in sorted(app.rglob("*.[ch]pp"))
              for fault in faults_in(file.relative_to(app).as_posix(), file.read_text(encoding="utf-8"))]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
