#pragma once

#include "formats/import/importers.hpp"

namespace hitmask::app {

/// TexturePacker's and Aseprite's JSON, as a hash or an array.
bool isJsonAtlas(const FileData& file);
Source importJsonAtlas(const FileData& file, SourceFiles& files);

/// Sparrow's and Starling's XML.
bool isSparrowAtlas(const FileData& file);
Source importSparrowAtlas(const FileData& file, SourceFiles& files);

/// The lines of text that libGDX and Spine share, in the old syntax and the new.
bool isLibgdxAtlas(const FileData& file);
Source importLibgdxAtlas(const FileData& file, SourceFiles& files);

/// Cocos2d's property list, in formats 0 to 3.
bool isCocosAtlas(const FileData& file);
Source importCocosAtlas(const FileData& file, SourceFiles& files);

} // namespace hitmask::app
