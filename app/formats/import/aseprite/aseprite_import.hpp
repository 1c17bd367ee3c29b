#pragma once

#include "formats/import/images/image_import.hpp"

namespace hitmask::app {

inline constexpr const char* asepritePatterns = "*.aseprite *.ase";

bool isAseprite(const FileData& file);
Source importAseprite(const FileData& file, SourceFiles& files);
/// For a tileset or atlas whose picture is an Aseprite file. Throws `Refusal`.
Picture firstAsepriteFrame(const FileData& file);

} // namespace hitmask::app
