#include "formats/import/byte_reader.hpp"
#include "formats/import/frame_layout.hpp"
#include "formats/import/images/decoders.hpp"
#include "model/base/colour.hpp"
#include "model/raster/pixels.hpp"

#include <algorithm>

// Qt's own reader refuses run-length files, and those without the newer footer.
namespace hitmask::app {
namespace {

struct TgaHeader {
    static constexpr int length = 18;

    explicit TgaHeader(ByteReader& tga)
        : labelLength(tga.byte()), paletteKind(tga.byte()), type(tga.byte()), firstColour(tga.word()),
          colourCount(tga.word()),
          colourBits(tga.byte()), origin{tga.word(), tga.word()}, size{tga.word(), tga.word()},
          bits(tga.byte()), descriptor(tga.byte()) {}

    bool isIndexed() const { return (type & ~8) == 1; }
    bool isTrueColour() const { return (type & ~8) == 2; }
    bool isGrey() const { return (type & ~8) == 3; }
    bool hasRuns() const { return (type & 8) != 0; }
    int alphaBits() const { return descriptor & 15; }

    int labelLength;
    int paletteKind;
    int type;
    int firstColour;
    int colourCount;
    int colourBits;
    QPoint origin;
    QSize size;
    int bits;
    int descriptor;
};

bool isColourDepth(int bits) {
    return bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

QRgb readTgaColour(ByteReader& tga, int bits, const TgaHeader& header) {
    if (bits > 16) {
        const int blue = tga.byte();
        const int green = tga.byte();
        const int red = tga.byte();
        return qRgba(red, green, blue, bits == 32 ? tga.byte() : 255);
    }
    const int packed = tga.word();
    const auto channel = [packed](int shift) { return (packed >> shift & 31) * 255 / 31; };
    const bool isClear = bits == 16 && header.alphaBits() == 1 && (packed & 0x8000) == 0;
    return qRgba(channel(10), channel(5), channel(0), isClear ? 0 : 255);
}

QRgb readTgaPixel(ByteReader& tga, const TgaHeader& header, const std::vector<QRgb>& palette) {
    if (header.isTrueColour()) {
        return readTgaColour(tga, header.bits, header);
    }
    if (header.isGrey()) {
        const int grey = tga.byte();
        return qRgba(grey, grey, grey, header.bits == 16 ? tga.byte() : 255);
    }
    const int index = (header.bits == 8 ? tga.byte() : tga.word()) - header.firstColour;
    if (index < 0 || index >= header.colourCount) {
        tga.fail();
    }
    return palette[index];
}

} // namespace

bool isTga(const FileData& file) {
    if (file.bytes.size() < TgaHeader::length) {
        return false;
    }
    ByteReader tga(file);
    const TgaHeader header(tga);
    const bool hasPalette = header.paletteKind == 1 && isColourDepth(header.colourBits);
    const bool isNarrow = header.bits == 8 || header.bits == 16;
    return (header.paletteKind == 0 || hasPalette) && !header.size.isEmpty() && header.descriptor < 64 &&
           ((header.isIndexed() && hasPalette && isNarrow) || (header.isGrey() && isNarrow) ||
            (header.isTrueColour() && isColourDepth(header.bits)));
}

DecodedImage decodeTga(const FileData& file) {
    constexpr int longestRun = 128;
    ByteReader tga(file);
    const TgaHeader header(tga);
    checkImageSize(header.size, file.path);
    tga.skip(header.labelLength);
    std::vector<QRgb> palette(header.paletteKind == 1 ? header.colourCount : 0);
    std::ranges::generate(palette, [&] { return readTgaColour(tga, header.colourBits, header); });
    const qsizetype count = qsizetype{header.size.width()} * header.size.height();
    if (count / (header.hasRuns() ? longestRun : 1) > tga.remaining()) {
        tga.fail();
    }

    QImage image = newImage(header.size, file.path);
    const std::span pixels(pixelRow(image, 0), count);
    for (qsizetype at = 0; at < count;) {
        const int packet = header.hasRuns() ? tga.byte() : longestRun - 1;
        const std::span run = pixels.subspan(at, std::min<qsizetype>(packet % longestRun + 1, count - at));
        if (packet >= longestRun) {
            std::ranges::fill(run, readTgaPixel(tga, header, palette));
        } else {
            std::ranges::generate(run, [&] { return readTgaPixel(tga, header, palette); });
        }
        at += std::ssize(run);
    }
    // Some programs leave a channel that they do not use at 0.
    if (header.alphaBits() <= 1 &&
        std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 0; })) {
        std::ranges::transform(pixels, pixels.begin(), opaque);
    }
    const bool startsRight = (header.descriptor & 16) != 0;
    const bool startsAtTop = (header.descriptor & 32) != 0;
    // Reversing all pixels flips both ways. Qt's own function for this has another name in newer versions.
    if (!startsAtTop) {
        std::ranges::reverse(pixels);
    }
    for (int y = 0; y < image.height() && startsRight == startsAtTop; ++y) {
        std::ranges::reverse(pixels.subspan(std::size_t{1} * y * image.width(), image.width()));
    }
    return {{std::move(image)}};
}

} // namespace hitmask::app
