#pragma once

#include "model/raster/stencil.hpp"

#include <map>

namespace hitmask::app {

/// The masks of several frames on the clipboard, each by how many frames it lay after the first.
using CopiedMasks = std::map<int, Bitmap>;

inline constexpr const char* copiedMasksMimeType = "application/x-hitmask-frames";

QByteArray bytesOf(const CopiedMasks& masks);
/// None unless `bytesOf` wrote them: any program can fill the clipboard.
CopiedMasks copiedMasksIn(const QByteArray& bytes);

} // namespace hitmask::app
