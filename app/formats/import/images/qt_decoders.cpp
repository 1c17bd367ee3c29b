#include "formats/import/byte_reader.hpp"
#include "formats/import/frame_layout.hpp"
#include "formats/import/images/decoders.hpp"
#include "model/base/colour.hpp"
#include "model/raster/pixels.hpp"

#include <QBuffer>
#include <QImageReader>

#include <algorithm>
#include <array>
#include <bit>
#include <span>

// Qt makes up the rest of a JPEG or BMP that is cut short, so each is first walked to its end.
namespace hitmask::app {
namespace {

DecodedImage decodeWithQt(const FileData& file, const char* format) {
    QBuffer buffer;
    buffer.setData(file.bytes);
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    // Qt's own limit is lower than ours, and its message does not say what is wrong.
    QImageReader::setAllocationLimit(0);
    const QImage image = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (image.isNull()) {
        throw Refusal{incompleteFile(file.path)};
    }
    return {{image}};
}

/// Gives the next marker, past any compressed data.
int nextJpegMarker(ByteReader& jpeg) {
    for (int before = 0;;) {
        const int byte = jpeg.byte();
        const bool isRestart = byte >= 0xd0 && byte <= 0xd7;
        if (before == 0xff && byte != 0 && byte != 0xff && !isRestart) {
            return byte;
        }
        before = byte;
    }
}

/// Which bits of a pixel are red, green, blue and alpha.
using BmpMasks = std::array<std::uint32_t, 4>;

/// Qt knows only some of the headers, and alpha under fewer still. This is the same picture under version 4,
/// which it does know. `start` is where the pixels begin.
QByteArray withBmpHeaderFour(const QByteArray& bytes, std::int64_t headerSize, std::int64_t start,
                             const std::optional<BmpMasks>& masks) {
    constexpr int fileHeader = 14;
    constexpr int sharedPart = 40;
    constexpr int versionFour = 108;
    QByteArray result = bytes.left(fileHeader + sharedPart) + QByteArray(versionFour - sharedPart, 0) +
                        bytes.mid(fileHeader + headerSize);
    const auto put = [&](int place, std::int64_t number) {
        qToLittleEndian(static_cast<std::uint32_t>(number), result.data() + place);
    };
    put(10, start + versionFour - headerSize);
    put(fileHeader, versionFour);
    if (masks) {
        constexpr int bitFields = 3;
        put(fileHeader + 16, bitFields);
        qToLittleEndian<std::uint32_t>(masks->data(), std::ssize(*masks),
                                       result.data() + fileHeader + sharedPart);
    }
    return result;
}

/// Qt 6.4 only shifts an alpha of fewer than eight bits, so that an opaque pixel may come out as 128.
void stretchAlpha(std::span<QRgb> pixels, int bits) {
    for (QRgb& pixel : pixels) {
        const QRgb alpha = (qAlpha(pixel) >> (8 - bits)) * 255 / ((1 << bits) - 1);
        pixel = (pixel & RGB_MASK) | alpha << 24U;
    }
}

/// Alpha is read as SDL reads it. With bit fields it is what the header's fourth mask says, if there is one.
/// Without, it is the fourth byte of 32 bits, unless that is 0 throughout.
DecodedImage decodeWindowsBmp(const FileData& file) {
    ByteReader header(file);
    header.skip(10);
    const std::int64_t start = header.doubleWord();
    const std::int64_t headerSize = header.doubleWord();
    header.skip(10);
    const int depth = header.word();
    const std::uint32_t compression = header.doubleWord();
    header.skip(20);
    if (headerSize < 40 || headerSize > 124) {
        header.fail();
    }
    constexpr int os2Header = 64;
    const bool hasFields = (compression == 3 || compression == 6) && headerSize != os2Header;
    const bool hasSpareByte = compression == 0 && depth == 32;
    std::int64_t headerEnd = 14 + headerSize;
    std::optional<BmpMasks> masks;
    if (hasFields) {
        // After a short header, the masks follow in the same place.
        const bool hasAlpha = headerSize >= 56 || compression == 6;
        masks = {header.doubleWord(), header.doubleWord(), header.doubleWord(),
                 hasAlpha ? header.doubleWord() : 0};
        headerEnd = std::max<std::int64_t>(headerEnd, file.bytes.size() - header.remaining());
    } else if (hasSpareByte) {
        masks = {0xff0000, 0xff00, 0xff, 0xff000000};
    }
    DecodedImage decoded = decodeWithQt(
        {file.path, withBmpHeaderFour(file.bytes, headerSize, std::max(start, headerEnd), masks)}, "bmp");
    QImage& image = decoded.frames.front();
    const std::span pixels(pixelRow(image, 0), std::size_t{1} * image.width() * image.height());
    if (hasSpareByte && std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 0; })) {
        std::ranges::transform(pixels, pixels.begin(), opaque);
    } else if (const int bits = masks ? std::popcount(masks->back()) : 0; bits > 0 && bits < 8) {
        stretchAlpha(pixels, bits);
    }
    return decoded;
}

} // namespace

DecodedImage decodeJpeg(const FileData& file) {
    constexpr int endOfImage = 0xd9;
    ByteReader jpeg(file);
    jpeg.skip(2);
    for (int marker = nextJpegMarker(jpeg); marker != endOfImage; marker = nextJpegMarker(jpeg)) {
        ByteReader segment = jpeg.part(jpeg.bigEndianWord() - 2);
        if ((marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc) {
            segment.skip(1);
            const QSize size = QSize{segment.bigEndianWord(), segment.bigEndianWord()}.transposed();
            checkImageSize(size, file.path);
            // A Huffman code takes a bit at least for each block of 8 x 8; an arithmetic one may take less.
            if (marker < 0xc8) {
                checkRoomForPixels(file, std::int64_t{size.width()} * size.height(), 8 * 8 * 8);
            }
        }
    }
    return decodeWithQt(file, "jpeg");
}

DecodedImage decodeBmp(const FileData& file) {
    ByteReader header(file);
    header.skip(10);
    const std::int64_t start = header.doubleWord();
    const bool isOldKind = header.doubleWord() == 12;
    const int width = isOldKind ? header.word() : header.signedDoubleWord();
    // The height is negative when the top row comes first.
    const int height = std::abs(std::max(isOldKind ? header.word() : header.signedDoubleWord(), -INT_MAX));
    checkImageSize({width, height}, file.path);
    header.skip(2);
    const std::int64_t rowBits = std::int64_t{header.word()} * width;
    const std::uint32_t compression = isOldKind ? 0 : header.doubleWord();
    const bool hasRuns = compression == 1 || compression == 2;
    ByteReader(file).skip(start + (hasRuns ? header.doubleWord() : (rowBits + 31) / 32 * 4 * height));
    return isOldKind ? decodeWithQt(file, "bmp") : decodeWindowsBmp(file);
}

} // namespace hitmask::app
