#pragma once

#include "formats/import/importers.hpp"

namespace hitmask::app {

inline constexpr const char* imagePatterns = "*.png *.bmp *.jpg *.jpeg *.gif *.webp *.tga";

struct Picture {
    /// `Format_ARGB32`.
    QImage image;
    bool hasMoreFrames = false;
};

/// The first frame of a file that must be a picture. Throws `Refusal`.
Picture decodePicture(const FileData& file);

bool isImage(const FileData& file);
Source importImage(const FileData& file, SourceFiles& files);

} // namespace hitmask::app
