#include "formats/import/aseprite/aseprite_file.hpp"

#include "formats/disk/text_input.hpp"
#include "formats/import/byte_reader.hpp"
#include "formats/import/decompression.hpp"
#include "formats/import/frame_layout.hpp"
#include "model/base/limits.hpp"

#include <QObject>

namespace hitmask::app {
namespace {

QString readString(ByteReader& chunk) {
    return QString::fromUtf8(chunk.take(chunk.word()));
}

class AsepriteParser {
public:
    explicit AsepriteParser(const FileData& file) : m_path(file.path), m_file(file) {}

    AsepriteFile parse() && {
        ByteReader header = m_file.part(128);
        header.skip(6);
        const int frameCount = header.word();
        m_sprite.size = {header.word(), header.word()};
        const int depth = header.word();
        m_flags = header.doubleWord();
        const int usualDuration = header.word();
        header.skip(8);
        m_sprite.transparentIndex = header.byte();
        m_sprite.bytesPerPixel = depth / 8;
        if (frameCount == 0 || (depth != 8 && depth != 16 && depth != 32)) {
            header.fail();
        }
        checkFrames(frameCount, m_sprite.size, m_path);
        for (int frame = 0; frame < frameCount; ++frame) {
            readFrame(m_file.part(std::int64_t{m_file.doubleWord()} - 4), usualDuration);
        }
        checkCels();
        return std::move(m_sprite);
    }

private:
    void readFrame(ByteReader frame, int usualDuration) {
        if (frame.word() != 0xf1fa) {
            frame.fail();
        }
        const std::uint32_t oldCount = frame.word();
        const int duration = frame.word();
        frame.skip(2);
        const std::uint32_t newCount = frame.doubleWord();
        const auto before = m_sprite.frames.empty() ? nullptr : m_sprite.frames.back().palette;
        m_sprite.frames.push_back({duration > 0 ? duration : usualDuration});
        for (std::uint32_t left = newCount != 0 ? newCount : oldCount; left > 0; --left) {
            readChunk(frame.part(std::int64_t{frame.doubleWord()} - 4));
        }
        m_sprite.frames.back().palette = before && *before == m_palette
                                             ? before
                                             : std::make_shared<const AsepriteFile::Palette>(m_palette);
    }

    void readChunk(ByteReader chunk) {
        switch (chunk.word()) {
        case 0x0004: readOldPalette(chunk, 255); break;
        case 0x0011: readOldPalette(chunk, 63); break;
        case 0x2004: readLayer(chunk); break;
        case 0x2005: readCel(chunk); break;
        case 0x2018: readTags(chunk); break;
        case 0x2019: readPalette(chunk); break;
        case 0x2022: readSlice(chunk); break;
        case 0x2023: readTileset(chunk); break;
        default: break;
        }
    }

    void setColour(std::int64_t index, QRgb colour) {
        if (index < std::ssize(m_palette)) {
            m_palette[index] = colour;
        }
    }

    void readOldPalette(ByteReader& chunk, int brightest) {
        std::int64_t index = 0;
        for (int packets = m_hasNewPalette ? 0 : chunk.word(); packets > 0; --packets) {
            index += chunk.byte();
            const int count = chunk.byte();
            for (int left = count == 0 ? 256 : count; left > 0; --left) {
                const std::array rgb{chunk.byte(), chunk.byte(), chunk.byte()};
                setColour(index++,
                          qRgb(rgb[0] * 255 / brightest, rgb[1] * 255 / brightest, rgb[2] * 255 / brightest));
            }
        }
    }

    void readPalette(ByteReader& chunk) {
        m_hasNewPalette = true;
        chunk.skip(4);
        const std::int64_t first = chunk.doubleWord();
        const std::int64_t last = chunk.doubleWord();
        chunk.skip(8);
        for (std::int64_t index = first; index <= last; ++index) {
            const bool hasName = (chunk.word() & 1) != 0;
            const std::array rgba{chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()};
            setColour(index, qRgba(rgba[0], rgba[1], rgba[2], rgba[3]));
            chunk.skip(hasName ? chunk.word() : 0);
        }
    }

    void readLayer(ByteReader& chunk) {
        const int flags = chunk.word();
        const int type = chunk.word();
        const bool isGroup = type == 1;
        const std::size_t level = chunk.word();
        if (level > limits::nesting) {
            throw Refusal{nestingError(m_path)};
        }
        m_groups.resize(std::min(level, m_groups.size()));
        chunk.skip(4);
        const int blendMode = chunk.word();
        const int opacity = chunk.byte();
        chunk.skip(3);
        m_sprite.layers.push_back({.name = readString(chunk),
                                   .parent = m_groups.empty() ? -1 : m_groups.back(),
                                   .isVisible = (flags & 1) != 0,
                                   .isBackground = (flags & 8) != 0,
                                   .isReference = (flags & 64) != 0,
                                   .blendMode = blendMode,
                                   .opacity = (m_flags & (isGroup ? 2U : 1U)) != 0 ? opacity : 255,
                                   .tileset = type == 2 ? chunk.doubleWord() : 0});
        if (m_sprite.layers.size() > limits::sourceLayers) {
            throw Refusal{tooManyLayers(m_path)};
        }
        if (isGroup) {
            m_groups.push_back(static_cast<int>(m_sprite.layers.size()) - 1);
        }
    }

    void readCel(ByteReader& chunk) {
        const int layer = chunk.word();
        AsepriteFile::Cel cel{{chunk.signedWord(), chunk.signedWord()}, chunk.byte()};
        const int type = chunk.word();
        cel.zIndex = chunk.signedWord();
        chunk.skip(5);
        if (layer >= std::ssize(m_sprite.layers)) {
            chunk.fail();
        }
        if (type > 3) {
            warnOnce(QObject::tr("It has cels of a kind that is not known, which are left out."));
            return;
        }
        if (type == 1) {
            linkCel(cel, layer, chunk.word());
            return;
        }
        cel.size = {chunk.word(), chunk.word()};
        const std::int64_t count = std::int64_t{cel.size.width()} * cel.size.height();
        if (type == 0) {
            cel.data = chunk.take(count * m_sprite.bytesPerPixel).toByteArray();
        } else if (type == 2) {
            cel.data = unpack(chunk, count * m_sprite.bytesPerPixel);
        } else if (chunk.word() == 32) {
            cel.tileBits = {chunk.doubleWord(), chunk.doubleWord(), chunk.doubleWord(), chunk.doubleWord()};
            chunk.skip(10);
            cel.data = unpack(chunk, count * 4);
        } else {
            warnOnce(QObject::tr("It has tilemaps with other than 32 bits a tile, which are left out."));
            return;
        }
        m_sprite.frames.back().cels[layer] = cel;
    }

    /// Linked cels share all but their place in the order of layers.
    void linkCel(const AsepriteFile::Cel& link, int layer, std::size_t frame) {
        if (frame + 1 >= m_sprite.frames.size()) {
            m_file.fail();
        }
        if (const auto original = m_sprite.frames[frame].cels.find(layer);
            original != m_sprite.frames[frame].cels.end()) {
            (m_sprite.frames.back().cels[layer] = original->second).zIndex = link.zIndex;
        }
    }

    QByteArray unpack(ByteReader& chunk, std::int64_t size) {
        m_unpackedBytes += size;
        if (m_unpackedBytes > limits::fileBytes) {
            throw Refusal{{m_path,
                           QObject::tr("Its cels unpack to more than %1 MiB.").arg(limits::fileBytes >> 20),
                           QObject::tr("Split it into smaller files.")}};
        }
        const std::optional<QByteArray> bytes =
            size == 0 ? QByteArray() : inflated(chunk.take(chunk.remaining()), size);
        if (!bytes) {
            chunk.fail();
        }
        return *bytes;
    }

    void readTags(ByteReader& chunk) {
        const int count = chunk.word();
        chunk.skip(8);
        for (int index = 0; index < count; ++index) {
            AsepriteTag tag{{}, chunk.word(), chunk.word()};
            const int direction = chunk.byte();
            tag.startsBackwards = direction == 1 || direction == 3;
            tag.goesBackAndForth = direction == 2 || direction == 3;
            tag.repeats = chunk.word();
            chunk.skip(10);
            tag.name = readString(chunk);
            m_sprite.tags.push_back(tag);
        }
    }

    void readSlice(ByteReader& chunk) {
        const std::uint32_t count = chunk.doubleWord();
        const std::uint32_t flags = chunk.doubleWord();
        chunk.skip(4);
        AsepriteSlice slice{readString(chunk), (flags & 1U) != 0};
        const auto readPoint = [&] {
            return QPointF(QPoint{chunk.signedDoubleWord(), chunk.signedDoubleWord()});
        };
        for (std::uint32_t left = count; left > 0; --left) {
            SliceKey& key = slice.keys[chunk.doubleWord()];
            key.box.moveTopLeft(readPoint());
            key.box.setWidth(chunk.doubleWord());
            key.box.setHeight(chunk.doubleWord());
            chunk.skip(slice.isNinePatch ? 16 : 0);
            key.pivot = (flags & 2U) != 0 ? std::optional(readPoint()) : std::nullopt;
        }
        m_sprite.slices.push_back(std::move(slice));
    }

    void readTileset(ByteReader& chunk) {
        const std::uint32_t id = chunk.doubleWord();
        const std::uint32_t flags = chunk.doubleWord();
        AsepriteFile::Tileset tileset;
        tileset.count = chunk.doubleWord();
        tileset.tile = {chunk.word(), chunk.word()};
        tileset.firstIsEmpty = (flags & 4U) != 0;
        checkImageSize(tileset.tile, m_path);
        checkFrameCount(tileset.count, m_path);
        chunk.skip(16);
        readString(chunk);
        chunk.skip((flags & 1U) != 0 ? 8 : 0);
        if ((flags & 2U) != 0) {
            chunk.skip(4);
            tileset.pixels = unpack(chunk, std::int64_t{tileset.count} * tileset.tile.width() *
                                               tileset.tile.height() * m_sprite.bytesPerPixel);
        } else {
            tileset.count = 0;
            warnOnce(QObject::tr("It has tiles that lie in an external tileset, which are left out."));
        }
        m_sprite.tilesets[id] = tileset;
    }

    /// Linked cels and tilemaps let a small file ask for any amount of drawing.
    void checkCels() const {
        constexpr std::int64_t mostPixels = 4 * limits::imagePixels;
        std::int64_t pixels = 0;
        for (const AsepriteFile::Frame& frame : m_sprite.frames) {
            for (const auto& [layer, cel] : frame.cels) {
                if (cel.tileBits && !m_sprite.tilesets.contains(m_sprite.layers[layer].tileset)) {
                    m_file.fail();
                }
                const QRect area = m_sprite.areaOf(cel, layer);
                pixels += std::int64_t{area.width()} * area.height();
            }
        }
        if (pixels > mostPixels) {
            throw Refusal{{m_path, QObject::tr("Its cels cover more than %1 pixels in all.").arg(mostPixels),
                           QObject::tr("Split it into smaller files.")}};
        }
    }

    void warnOnce(const QString& cause) {
        if (std::ranges::find(m_sprite.warnings, cause, &Error::cause) == m_sprite.warnings.end()) {
            m_sprite.warnings.push_back(
                {m_path, cause, QObject::tr("Export a sheet from Aseprite, and open that.")});
        }
    }

    QString m_path;
    ByteReader m_file;
    AsepriteFile m_sprite;
    std::uint32_t m_flags = 0;
    AsepriteFile::Palette m_palette = {};
    bool m_hasNewPalette = false;
    /// The groups around the latest layer, outermost first.
    std::vector<int> m_groups;
    std::int64_t m_unpackedBytes = 0;
};

} // namespace

QRect AsepriteFile::areaOf(const Cel& cel, int layer) const {
    const QSize step = cel.tileBits ? tilesets.at(layers[layer].tileset).tile : QSize(1, 1);
    const auto length = [](std::int64_t count, int side) {
        return static_cast<int>(std::min<std::int64_t>(count * side, 1 << 20));
    };
    const QRect area(cel.position,
                     QSize(length(cel.size.width(), step.width()), length(cel.size.height(), step.height())));
    return area.isEmpty() ? QRect() : area & QRect(QPoint(), size);
}

AsepriteFile parseAseprite(const FileData& file) {
    return AsepriteParser(file).parse();
}

} // namespace hitmask::app
