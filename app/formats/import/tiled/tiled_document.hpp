#pragma once

#include "formats/json/json_input.hpp"

namespace hitmask::app {

enum class TiledKind { None, Map, Tileset };

TiledKind tiledKindOf(const FileData& file);

/// A map, tileset or template in either of Tiled's forms; XML is given the member names of the JSON.
/// Throws `Refusal`.
JsonValue parseTiled(const FileData& file);

/// The `count` gids of a layer, or of one of its chunks, in any encoding. Throws `Refusal`.
std::vector<std::uint32_t> readGids(const JsonValue& layer, const JsonValue& data, std::int64_t count);

} // namespace hitmask::app
