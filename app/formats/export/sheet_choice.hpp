#pragma once

#include "formats/export/export_option.hpp"

/// Which sheets an export takes when it is not told.
namespace hitmask::app {

/// It has animations, and is no tileset.
bool isCharacterSheet(const Sheet& sheet);
/// Whether the frame shows nothing and has no tags. It may still have a mask.
bool isBlankFrame(const Sheet& sheet, int frame);

/// Unless the target names one: the first character, or else the first of all. Throws `Refusal`.
const Sheet& chosenCharacter(const Snapshot& snapshot, const ExportTarget& target);
/// The tilesets that have any tile, or else the first sheet. `file` is for the `Refusal` if there is none.
std::vector<const Sheet*> usualTilesets(const Snapshot& snapshot, const QString& file);
/// The sheet most likely to be laid in maps; null if all are characters. `shown`, which may be null, wins a
/// tie.
const Sheet* likelyTileset(const Snapshot& snapshot, const Sheet* shown);

} // namespace hitmask::app
