#include "formats/import/byte_reader.hpp"
#include "formats/import/frame_layout.hpp"
#include "formats/import/images/decoders.hpp"

#include <QBuffer>
#include <QImageReader>

// Qt makes up the rest of a GIF, JPEG or BMP that is cut short, so each is first walked to its end.
namespace hitmask::app {
namespace {

DecodedImage decodeWithQt(const FileData& file, const char* format, int frameCount) {
    QBuffer buffer;
    buffer.setData(file.bytes);
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    // Qt's own limit is lower than ours, and its message does not say what is wrong.
    QImageReader::setAllocationLimit(0);
    DecodedImage decoded;
    for (int frame = 0; frame < frameCount; ++frame) {
        decoded.frames.push_back(reader.read().convertToFormat(QImage::Format_ARGB32));
        decoded.durations.push_back(reader.nextImageDelay());
        if (decoded.frames.back().isNull()) {
            throw ReadError{incompleteFile(file.path)};
        }
    }
    decoded.loops = reader.loopCount() < 0;
    return decoded;
}

/// Qt also makes up pixels that a header promises and the data lacks.
void checkRoomForPixels(const FileData& file, std::int64_t pixels, int mostInByte) {
    if (pixels / mostInByte > file.bytes.size()) {
        throw ReadError{incompleteFile(file.path)};
    }
}

void skipGifPalette(ByteReader& gif, int flags) {
    gif.skip((flags & 0x80) != 0 ? 3 << ((flags & 7) + 1) : 0);
}

void skipGifBlocks(ByteReader& gif) {
    for (int length = gif.byte(); length != 0; length = gif.byte()) {
        gif.skip(length);
    }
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

} // namespace

DecodedImage decodeGif(const FileData& file) {
    ByteReader gif(file);
    gif.skip(6);
    QSize size{gif.word(), gif.word()};
    const int flags = gif.byte();
    gif.skip(2);
    skipGifPalette(gif, flags);
    int frameCount = 0;
    std::int64_t codedPixels = 0;
    for (int kind = gif.byte(); kind != ';'; kind = gif.byte()) {
        if (kind == ',') {
            const QPoint corner{gif.word(), gif.word()};
            const QSize part{gif.word(), gif.word()};
            size = size.expandedTo({corner.x() + part.width(), corner.y() + part.height()});
            codedPixels += std::int64_t{part.width()} * part.height();
            skipGifPalette(gif, gif.byte());
            ++frameCount;
        } else if (kind != '!') {
            gif.fail();
        }
        gif.skip(1);
        skipGifBlocks(gif);
    }
    checkFrames(frameCount, size, file.path);
    constexpr int mostPixelsInCode = 4096;
    checkRoomForPixels(file, codedPixels, mostPixelsInCode);
    return decodeWithQt(file, "gif", std::max(frameCount, 1));
}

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
    return decodeWithQt(file, "jpeg", 1);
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
    return decodeWithQt(file, "bmp", 1);
}

} // namespace hitmask::app
