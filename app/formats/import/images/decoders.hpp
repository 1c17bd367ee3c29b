#pragma once

#include "formats/disk/files.hpp"

#include <QImage>

/// One decoder for each kind of image. Each checks the limits before it allocates, and throws `Refusal`.
namespace hitmask::app {

struct DecodedImage {
    /// At least one, each `Format_ARGB32` and whole.
    std::vector<QImage> frames;
    /// For an animation, in milliseconds.
    std::vector<int> durations = {};
    bool loops = true;
    std::optional<Error> warning = {};
};

DecodedImage decodePng(const FileData& file);
DecodedImage decodeWebp(const FileData& file);
DecodedImage decodeGif(const FileData& file);
DecodedImage decodeJpeg(const FileData& file);
DecodedImage decodeBmp(const FileData& file);

/// The format has no signature, so this goes by whether the header makes sense.
bool isTga(const FileData& file);
DecodedImage decodeTga(const FileData& file);

} // namespace hitmask::app
