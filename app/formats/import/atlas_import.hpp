#pragma once

#include "formats/import/importers.hpp"

namespace hitmask::app {

/// TexturePacker's and Aseprite's JSON, as a hash or an array.
bool isJsonAtlas(const FileData& file);
Source importJsonAtlas(const FileData& file, SourceFiles& files);

/// Sparrow's and Starling's XML.
bool isXmlAtlas(const FileData& file);
Source importXmlAtlas(const FileData& file, SourceFiles& files);

} // namespace hitmask::app
