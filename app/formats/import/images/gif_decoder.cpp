#include "formats/import/byte_reader.hpp"
#include "formats/import/frame_layout.hpp"
#include "formats/import/images/decoders.hpp"
#include "model/raster/pixels.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <cstring>

// giflib unpacks each frame's own rectangle. They are laid over each other here, as browsers do it: the
// canvas starts clear, and "restore to background" clears it again, whatever the file's background colour.
namespace hitmask::app {
namespace {

struct GifFrame {
    QRect rect;
    GraphicsControlBlock control;
};

constexpr GraphicsControlBlock plainGifControl = {DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR};

/// Goes through the frames of a file, which must outlive it. Throws `Refusal`.
class GifStream {
public:
    explicit GifStream(const FileData& file) : m_path(file.path), m_rest(file.bytes) {
        int error = 0;
        m_gif.reset(DGifOpen(&m_rest, readBytes, &error));
        check(m_gif ? GIF_OK : GIF_ERROR);
    }
    Q_DISABLE_COPY_MOVE(GifStream)

    QSize screen() const { return {m_gif->SWidth, m_gif->SHeight}; }
    bool loops() const { return m_loops; }

    /// Unset at the end. Follow it with `skipPixels` or `drawPixels`.
    std::optional<GifFrame> nextFrame() {
        GraphicsControlBlock control = plainGifControl;
        for (GifRecordType type = nextRecord(); type != TERMINATE_RECORD_TYPE; type = nextRecord()) {
            if (type == IMAGE_DESC_RECORD_TYPE) {
                check(DGifGetImageHeader(m_gif.get()));
                const GifImageDesc& image = m_gif->Image;
                return GifFrame{{image.Left, image.Top, image.Width, image.Height}, control};
            }
            readExtension(control);
        }
        return std::nullopt;
    }

    void skipPixels() {
        int codeSize = 0;
        GifByteType* block = nullptr;
        check(DGifGetCode(m_gif.get(), &codeSize, &block));
        while (block != nullptr) {
            check(DGifGetCodeNext(m_gif.get(), &block));
        }
    }

    void drawPixels(const GifFrame& frame, QImage& canvas) {
        if (frame.rect.isEmpty()) {
            skipPixels();
            return;
        }
        const std::array<QRgb, 256> colours = palette(frame);
        const int shownWidth = std::clamp(canvas.width() - frame.rect.x(), 0, frame.rect.width());
        std::vector<GifPixelType> line(frame.rect.width());
        using Pass = std::pair<int, int>;
        const std::vector<Pass> passes = m_gif->Image.Interlace
                                             ? std::vector<Pass>{{0, 8}, {4, 8}, {2, 4}, {1, 2}}
                                             : std::vector<Pass>{{0, 1}};
        for (const auto& [first, step] : passes) {
            for (int y = frame.rect.top() + first; y <= frame.rect.bottom(); y += step) {
                check(DGifGetLine(m_gif.get(), line.data(), frame.rect.width()));
                QRgb* row =
                    y < canvas.height() && shownWidth > 0 ? pixelRow(canvas, y) + frame.rect.x() : nullptr;
                for (int x = 0; row != nullptr && x < shownWidth; ++x) {
                    // A clear pixel takes the palette's colour, so that a key still matches it.
                    if (const QRgb colour = colours[line[x]]; qAlpha(colour) != 0 || qAlpha(row[x]) == 0) {
                        row[x] = colour;
                    }
                }
            }
        }
    }

private:
    struct Closer {
        void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
    };

    static int readBytes(GifFileType* gif, GifByteType* bytes, int wanted) {
        QByteArrayView& rest = *static_cast<QByteArrayView*>(gif->UserData);
        const qsizetype count = std::min<qsizetype>(wanted, rest.size());
        std::memcpy(bytes, rest.data(), count);
        rest = rest.sliced(count);
        return static_cast<int>(count);
    }

    void check(int status) const {
        if (status != GIF_OK) {
            throw Refusal{incompleteFile(m_path)};
        }
    }

    GifRecordType nextRecord() {
        GifRecordType type = UNDEFINED_RECORD_TYPE;
        check(DGifGetRecordType(m_gif.get(), &type));
        return type;
    }

    /// Each block starts with its length.
    void readExtension(GraphicsControlBlock& control) {
        int kind = 0;
        GifByteType* block = nullptr;
        check(DGifGetExtension(m_gif.get(), &kind, &block));
        const auto content = [&] {
            return block != nullptr ? QByteArrayView(block + 1, block[0]) : QByteArrayView();
        };
        if (kind == GRAPHICS_EXT_FUNC_CODE && content().size() >= 4) {
            DGifExtensionToGCB(4, block + 1, &control);
        }
        const bool countsLoops = kind == APPLICATION_EXT_FUNC_CODE && content().startsWith("NETSCAPE");
        while (block != nullptr) {
            check(DGifGetExtensionNext(m_gif.get(), &block));
            m_loops = m_loops || (countsLoops && content() == QByteArrayView("\1\0\0", 3));
        }
    }

    /// An index past the table's end is clear, and a file without any table is black.
    std::array<QRgb, 256> palette(const GifFrame& frame) const {
        std::array<QRgb, 256> colours = {};
        const ColorMapObject* table =
            m_gif->Image.ColorMap != nullptr ? m_gif->Image.ColorMap : m_gif->SColorMap;
        if (table == nullptr) {
            colours.fill(qRgb(0, 0, 0));
        } else {
            std::ranges::transform(
                std::span(table->Colors, table->ColorCount), colours.begin(),
                [](GifColorType colour) { return qRgb(colour.Red, colour.Green, colour.Blue); });
        }
        if (frame.control.TransparentColor != NO_TRANSPARENT_COLOR) {
            colours[frame.control.TransparentColor] &= RGB_MASK;
        }
        return colours;
    }

    QString m_path;
    QByteArrayView m_rest;
    std::unique_ptr<GifFileType, Closer> m_gif;
    bool m_loops = false;
};

/// Walks the whole file, so that the limits are checked before any frame is unpacked.
QSize checkedGifCanvas(const FileData& file) {
    GifStream stream(file);
    QSize canvas = stream.screen();
    std::int64_t count = 0;
    std::int64_t codedPixels = 0;
    while (const std::optional<GifFrame> frame = stream.nextFrame()) {
        // The first frame may enlarge the canvas; later ones are cut off.
        if (count++ == 0) {
            canvas = canvas.expandedTo({frame->rect.right() + 1, frame->rect.bottom() + 1});
        }
        codedPixels += std::int64_t{frame->rect.width()} * frame->rect.height();
        stream.skipPixels();
    }
    checkFrames(count, canvas, file.path);
    constexpr int mostPixelsInCode = 4096;
    checkRoomForPixels(file, codedPixels, mostPixelsInCode);
    PixelBudget(file.path).spend({1, 1}, codedPixels);
    if (count == 0) {
        throw Refusal{incompleteFile(file.path)};
    }
    return canvas;
}

/// Browsers slow down what asks for 10 ms or less.
int gifDuration(const GraphicsControlBlock& control) {
    return control.DelayTime > 1 ? 10 * control.DelayTime : 100;
}

} // namespace

DecodedImage decodeGif(const FileData& file) {
    QImage canvas = newImage(checkedGifCanvas(file), file.path);
    GifStream stream(file);
    DecodedImage decoded;
    while (const std::optional<GifFrame> frame = stream.nextFrame()) {
        QImage& shown = decoded.frames.emplace_back(newImage(canvas.size(), file.path));
        copyPixels(canvas, canvas.rect(), shown, {});
        stream.drawPixels(*frame, shown);
        decoded.durations.push_back(gifDuration(frame->control));
        // Some old encoders wrote 4 for "restore to previous", which leaves the canvas as it is.
        const int disposal = frame->control.DisposalMode;
        const QRect area = frame->rect.isEmpty() ? QRect() : frame->rect & canvas.rect();
        if (disposal == DISPOSE_BACKGROUND) {
            for (int y = area.top(); y <= area.bottom(); ++y) {
                std::fill_n(pixelRow(canvas, y) + area.x(), area.width(), 0);
            }
        } else if (disposal != DISPOSE_PREVIOUS && disposal != 4) {
            copyPixels(shown, area, canvas, area.topLeft());
        }
    }
    decoded.loops = stream.loops();
    return decoded;
}

} // namespace hitmask::app
