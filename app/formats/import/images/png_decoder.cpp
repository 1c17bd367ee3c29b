#include "formats/import/byte_reader.hpp"
#include "formats/import/decompression.hpp"
#include "formats/import/frame_layout.hpp"
#include "formats/import/images/decoders.hpp"
#include "model/raster/pixels.hpp"

#include <QObject>

#include <png.h>

#include <csetjmp>
#include <cstring>

namespace hitmask::app {
namespace {

struct PngSurvey {
    std::int64_t packedSize = 0;
    bool isAnimated = false;
};

/// Walks the chunks, so that a file that is cut short is refused before room is made for its pixels.
PngSurvey surveyPng(const FileData& file) {
    PngSurvey survey;
    ByteReader chunks(file);
    chunks.skip(8);
    for (QByteArrayView type; type != "IEND";) {
        const std::int64_t length = qbswap(chunks.doubleWord());
        type = chunks.take(4);
        survey.isAnimated = survey.isAnimated || (type == "acTL" && survey.packedSize == 0);
        survey.packedSize += type == "IDAT" ? length : 0;
        chunks.skip(length + 4);
    }
    return survey;
}

/// Qt's own reader gets the transparent colour of 16-bit files wrong.
class PngReader {
public:
    explicit PngReader(const FileData& file) : m_path(file.path), m_rest(file.bytes) {
        m_png = png_create_read_struct(
            PNG_LIBPNG_VER_STRING, nullptr, [](png_structp png, png_const_charp) { png_longjmp(png, 1); },
            heedWarning);
        m_info = png_create_info_struct(m_png);
        png_set_read_fn(m_png, this, supply);
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&m_png, &m_info, nullptr); }

    /// `Format_ARGB32`; or for a 16-bit file eight bytes a pixel: B, G, R and A, each high byte first.
    QImage read(std::int64_t packedSize) {
        if (m_info == nullptr || !readHeader()) {
            throw Refusal{incompleteFile(m_path)};
        }
        const QSize size(static_cast<int>(png_get_image_width(m_png, m_info)),
                         static_cast<int>(png_get_image_height(m_png, m_info)));
        checkImageSize(size, m_path);
        const int pixelBits = png_get_bit_depth(m_png, m_info) * png_get_channels(m_png, m_info);
        if (!canInflate(packedSize, std::int64_t{size.width()} * size.height() * pixelBits / 8)) {
            throw Refusal{incompleteFile(m_path)};
        }
        QImage image(size,
                     png_get_bit_depth(m_png, m_info) == 16 ? QImage::Format_RGBA64 : QImage::Format_ARGB32);
        if (image.isNull()) {
            throw Refusal{outOfMemory(m_path)};
        }
        std::vector<png_bytep> rows(size.height());
        for (int y = 0; y < size.height(); ++y) {
            rows[y] = image.scanLine(y);
        }
        if (!readRows(rows.data())) {
            throw Refusal{incompleteFile(m_path)};
        }
        return image;
    }

private:
    static void heedWarning(png_structp png, png_const_charp message) {
        if (std::strstr(message, "Too much image data") != nullptr) {
            png_longjmp(png, 1);
        }
    }

    bool isPastLastRow() const {
        constexpr int passes = 7;
        return png_get_interlace_type(m_png, m_info) == PNG_INTERLACE_NONE
                   ? png_get_current_row_number(m_png) >= png_get_image_height(m_png, m_info)
                   : png_get_current_pass_number(m_png) >= passes;
    }

    static void supply(png_structp png, png_bytep out, std::size_t count) {
        // libpng unpacks all that follows the last row before it warns, however much that is.
        constexpr std::size_t mostSurplus = 1 << 16;
        constexpr png_uint_32 pixelChunk = 0x49444154;
        PngReader& reader = *static_cast<PngReader*>(png_get_io_ptr(png));
        if (png_get_io_chunk_type(png) == pixelChunk && reader.isPastLastRow()) {
            reader.m_surplus += count;
        }
        QByteArrayView& rest = reader.m_rest;
        if (count > static_cast<std::size_t>(rest.size()) || reader.m_surplus > mostSurplus) {
            png_error(png, "damaged");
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
    std::size_t m_surplus = 0;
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

} // namespace

DecodedImage decodePng(const FileData& file) {
    const PngSurvey survey = surveyPng(file);
    const QImage image = PngReader(file).read(survey.packedSize);
    DecodedImage decoded{{image.depth() == 64 ? reducedToEightBits(image, file.path) : image}};
    if (survey.isAnimated) {
        decoded.warning =
            Error{file.path, QObject::tr("It is an animated PNG, of which only the first picture is read."),
                  QObject::tr("Save it as a sheet, a GIF or a WebP.")};
    }
    return decoded;
}

} // namespace hitmask::app
