#pragma once

#include "model/raster/stencil.hpp"

#include <map>

namespace hitmask::app {

/// Masks on the clipboard.
struct CopiedMasks {
    struct Piece {
        Bitmap pixels;
        /// Its frame's pivot, from the corner of the pixels.
        QPointF pivot;
    };

    /// Each by how many frames it lay after the first.
    std::map<int, Piece> pieces;
    /// It is a selection of pixels, not whole frames.
    bool isPart = false;
};

inline constexpr const char* copiedMasksMimeType = "application/x-hitmask-frames";

QByteArray bytesOf(const CopiedMasks& masks);
/// None unless `bytesOf` wrote them: any program can fill the clipboard.
CopiedMasks copiedMasksIn(const QByteArray& bytes);

} // namespace hitmask::app
