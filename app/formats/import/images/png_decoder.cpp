#include "formats/import/byte_reader.hpp"
#include "formats/import/frame_layout.hpp"
#include "formats/import/images/decoders.hpp"
#include "model/pixels.hpp"

#include <QObject>

#include <png.h>

#include <csetjmp>
#include <cstring>

namespace hitmask::app {
namespace {

/// Qt's own reader gets the transparent colour of 16-bit files wrong.
class PngReader {
public:
    explicit PngReader(const FileData& file) : m_path(file.path), m_rest(file.bytes) {
        m_png = png_create_read_struct(
            PNG_LIBPNG_VER_STRING, nullptr, [](png_structp png, png_const_charp) { png_longjmp(png, 1); },
            [](png_structp, png_const_charp) {});
        m_info = png_create_info_struct(m_png);
        png_set_read_fn(m_png, &m_rest, supply);
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&m_png, &m_info, nullptr); }

    /// `Format_ARGB32`; or for a 16-bit file eight bytes a pixel: B, G, R and A, each high byte first.
    QImage read() {
        if (m_info == nullptr || !readHeader()) {
            throw ReadError{incompleteFile(m_path)};
        }
        const QSize size(static_cast<int>(png_get_image_width(m_png, m_info)),
                         static_cast<int>(png_get_image_height(m_png, m_info)));
        checkImageSize(size, m_path);
        QImage image(size,
                     png_get_bit_depth(m_png, m_info) == 16 ? QImage::Format_RGBA64 : QImage::Format_ARGB32);
        if (image.isNull()) {
            throw ReadError{outOfMemory(m_path)};
        }
        std::vector<png_bytep> rows(size.height());
        for (int y = 0; y < size.height(); ++y) {
            rows[y] = image.scanLine(y);
        }
        if (!readRows(rows.data())) {
            throw ReadError{incompleteFile(m_path)};
        }
        return image;
    }

private:
    static void supply(png_structp png, png_bytep out, std::size_t count) {
        QByteArrayView& rest = *static_cast<QByteArrayView*>(png_get_io_ptr(png));
        if (count > static_cast<std::size_t>(rest.size())) {
            png_error(png, "cut short");
        }
        std::memcpy(out, rest.data(), count);
        rest = rest.sliced(static_cast<qsizetype>(count));
    }

    // libpng leaves these two with longjmp, so they hold nothing that has a destructor.
    bool readHeader() {
        if (setjmp(png_jmpbuf(m_png)) != 0) {
            return false;
        }
        png_set_user_limits(m_png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        // Only the pixels matter, so compressed text and colour profiles are never unpacked.
        png_set_keep_unknown_chunks(m_png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_read_info(m_png, m_info);
        return true;
    }

    bool readRows(png_bytepp rows) {
        if (setjmp(png_jmpbuf(m_png)) != 0) {
            return false;
        }
        png_set_expand(m_png);
        png_set_gray_to_rgb(m_png);
        png_set_bgr(m_png);
        png_set_add_alpha(m_png, 0xffff, PNG_FILLER_AFTER);
        png_set_interlace_handling(m_png);
        png_read_update_info(m_png, m_info);
        png_read_image(m_png, rows);
        png_read_end(m_png, nullptr);
        return true;
    }

    QString m_path;
    QByteArrayView m_rest;
    png_structp m_png = nullptr;
    png_infop m_info = nullptr;
};

/// An alpha that is not 0 stays so, however faint.
QImage reducedToEightBits(const QImage& deep, const QString& path) {
    QImage image = newImage(deep.size(), path);
    for (int y = 0; y < image.height(); ++y) {
        const uchar* from = deep.constScanLine(y);
        for (QRgb& pixel : std::span(pixelRow(image, y), image.width())) {
            pixel = qRgba(from[4], from[2], from[0], from[6] == 0 && from[7] != 0 ? 1 : from[6]);
            from += 8;
        }
    }
    return image;
}

/// For a file that has been read, so that its chunks are sound.
bool isAnimatedPng(const FileData& file) {
    ByteReader chunks(file);
    chunks.skip(8);
    for (;;) {
        const std::int64_t length = qbswap(chunks.doubleWord());
        if (const QByteArrayView type = chunks.take(4); type == "acTL" || type == "IDAT") {
            return type == "acTL";
        }
        chunks.skip(length + 4);
    }
}

} // namespace

DecodedImage decodePng(const FileData& file) {
    const QImage image = PngReader(file).read();
    DecodedImage decoded{{image.depth() == 64 ? reducedToEightBits(image, file.path) : image}};
    if (isAnimatedPng(file)) {
        decoded.warning =
            Error{file.path, QObject::tr("It is an animated PNG, of which only the first picture is read."),
                  QObject::tr("Save it as a sheet, a GIF or a WebP.")};
    }
    return decoded;
}

} // namespace hitmask::app
