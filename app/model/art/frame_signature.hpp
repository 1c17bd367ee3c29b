#pragma once

#include <QImage>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace hitmask::app {

/// A frame shrunk to 4 x 4 pixels: small enough to keep in the project for every edited frame, and enough to
/// recognise the frame after it was retouched. It is the same on every platform.
class FrameSignature {
public:
    static constexpr int side = 4;
    /// Red, green, blue and alpha of each pixel in turn, premultiplied, from 0 to 15.
    using Levels = std::array<std::uint8_t, std::size_t{4} * side * side>;

    /// The image is `Format_ARGB32` and holds `frame`.
    FrameSignature(const QImage& image, const QRect& frame);
    /// Unset unless `text` wrote it.
    static std::optional<FrameSignature> fromText(const QByteArray& text);

    QByteArray text() const;
    /// That of the frame.
    QSize size() const;
    Levels levels() const;
    /// Also true of art that is too sparse to show in it.
    bool isBlank() const { return std::ranges::max(levels()) == 0; }
    QImage picture() const;

    bool operator==(const FrameSignature&) const = default;

private:
    static constexpr int sizeBytes = 4;

    FrameSignature() = default;

    /// The width and the height, low byte first, and then two levels a byte, the first in the low half.
    std::array<std::uint8_t, sizeBytes + sizeof(Levels) / 2> m_bytes = {};
};

} // namespace hitmask::app
