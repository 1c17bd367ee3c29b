#include "formats/import/aseprite/aseprite_import.hpp"

#include "formats/import/aseprite/aseprite_file.hpp"
#include "formats/import/aseprite/blending.hpp"
#include "formats/import/frame_layout.hpp"
#include "model/base/unique_names.hpp"
#include "model/raster/pixels.hpp"

#include <QFileInfo>
#include <QtEndian>

#include <algorithm>

namespace hitmask::app {
namespace {

constexpr int wholeSprite = -1;

/// Gives the pixels of one cel, in any colour mode, be it an image or a tilemap.
class CelPixels {
public:
    CelPixels(const AsepriteFile& sprite, const AsepriteFile::Frame& frame, int layer)
        : m_sprite(sprite), m_palette(*frame.palette), m_cel(frame.cels.at(layer)),
          m_clearIndex(sprite.layers[layer].isBackground ? -1 : sprite.transparentIndex),
          m_tileset(m_cel.tileBits ? &sprite.tilesets.at(sprite.layers[layer].tileset) : nullptr) {}

    QRgb at(QPoint canvasPixel) const {
        const QPoint pixel = canvasPixel - m_cel.position;
        return m_tileset != nullptr
                   ? inTilemap(pixel)
                   : colourAt(m_cel.data, qsizetype{pixel.y()} * m_cel.size.width() + pixel.x());
    }

private:
    QRgb colourAt(const QByteArray& pixels, qsizetype index) const {
        const auto* bytes =
            reinterpret_cast<const uchar*>(pixels.constData()) + index * m_sprite.bytesPerPixel;
        switch (m_sprite.bytesPerPixel) {
        case 1: return bytes[0] == m_clearIndex ? 0 : m_palette[bytes[0]];
        case 2: return qRgba(bytes[0], bytes[0], bytes[0], bytes[1]);
        default: return qRgba(bytes[0], bytes[1], bytes[2], bytes[3]);
        }
    }

    QRgb inTilemap(QPoint pixel) const {
        const QSize size = m_tileset->tile;
        const AsepriteFile::TileBits& bits = *m_cel.tileBits;
        const qsizetype place =
            qsizetype{pixel.y() / size.height()} * m_cel.size.width() + pixel.x() / size.width();
        const auto cell = qFromLittleEndian<std::uint32_t>(m_cel.data.constData() + 4 * place);
        // The diagonal flip is applied first, so it is undone last.
        QPoint inTile(pixel.x() % size.width(), pixel.y() % size.height());
        inTile = {(cell & bits.flipsX) != 0 ? size.width() - 1 - inTile.x() : inTile.x(),
                  (cell & bits.flipsY) != 0 ? size.height() - 1 - inTile.y() : inTile.y()};
        inTile = (cell & bits.flipsDiagonally) != 0 ? inTile.transposed() : inTile;
        const std::uint32_t id = cell & bits.id;
        if (id >= m_tileset->count || (id == 0 && m_tileset->firstIsEmpty) ||
            !QRect(QPoint(), size).contains(inTile)) {
            return 0;
        }
        return colourAt(m_tileset->pixels,
                        (qsizetype{id} * size.height() + inTile.y()) * size.width() + inTile.x());
    }

    const AsepriteFile& m_sprite;
    const AsepriteFile::Palette& m_palette;
    const AsepriteFile::Cel& m_cel;
    int m_clearIndex;
    const AsepriteFile::Tileset* m_tileset;
};

/// Each layer's opacity when `chosen` alone is shown, whatever its own visibility and opacity.
std::vector<int> opacitiesWithin(const AsepriteFile& sprite, int chosen) {
    std::vector<int> opacities;
    for (const AsepriteFile::Layer& layer : sprite.layers) {
        const int around = layer.parent >= 0 ? opacities[layer.parent] : chosen == wholeSprite ? 255 : 0;
        const int own = layer.isVisible && !layer.isReference ? layer.opacity : 0;
        opacities.push_back(std::ssize(opacities) == chosen ? 255 : combinedOpacity(around, own));
    }
    return opacities;
}

void drawFrame(const AsepriteFile& sprite, const AsepriteFile::Frame& frame,
               const std::vector<int>& opacities, QImage& image, QPoint corner) {
    std::vector<std::tuple<int, int, int>> order;
    for (const auto& [layer, cel] : frame.cels) {
        order.emplace_back(layer + cel.zIndex, cel.zIndex, layer);
    }
    std::ranges::sort(order);
    for (const auto& [place, zIndex, layer] : order) {
        const AsepriteFile::Cel& cel = frame.cels.at(layer);
        const int opacity = combinedOpacity(cel.opacity, opacities[layer]);
        const QRect area = opacity > 0 ? sprite.areaOf(cel, layer) : QRect();
        const CelPixels pixels(sprite, frame, layer);
        for (int y = area.top(); y <= area.bottom(); ++y) {
            QRgb* row = pixelRow(image, corner.y() + y) + corner.x();
            for (int x = area.left(); x <= area.right(); ++x) {
                row[x] = blended(row[x], pixels.at({x, y}), opacity, sprite.layers[layer].blendMode);
            }
        }
    }
}

/// Null if there is not enough memory.
QImage drawSheet(const AsepriteFile& sprite, int chosen, const Grid& grid, QSize size) {
    const std::vector<int> opacities = opacitiesWithin(sprite, chosen);
    const int columns = grid.tilesIn(size).width();
    QImage image = blankImage(size);
    for (int frame = 0; frame < std::ssize(sprite.frames) && !image.isNull(); ++frame) {
        drawFrame(sprite, sprite.frames[frame], opacities, image,
                  grid.tileAt(frame % columns, frame / columns).topLeft());
    }
    return image;
}

/// A name that several layers have is told apart by the group's, as in `Sword/hitbox`.
void addArtLayers(Art& art, const std::shared_ptr<const AsepriteFile>& sprite) {
    QHash<QString, int> uses;
    for (const AsepriteFile::Layer& layer : sprite->layers) {
        ++uses[layer.name];
    }
    UniqueNames names;
    for (int index = 0; index < std::ssize(sprite->layers); ++index) {
        const AsepriteFile::Layer& layer = sprite->layers[index];
        const bool needsGroup = uses[layer.name] > 1 && layer.parent >= 0;
        if (!layer.isReference) {
            art.layers.push_back(
                {names.take(needsGroup ? sprite->layers[layer.parent].name + '/' + layer.name : layer.name),
                 drawnOnce([sprite, index, grid = *art.grid, size = art.image.size()] {
                     return drawSheet(*sprite, index, grid, size);
                 })});
        }
    }
}

void warnOfBlendModes(Art& art, const AsepriteFile& sprite, const QString& file) {
    const auto layer = std::ranges::find_if(sprite.layers, [](const AsepriteFile::Layer& each) {
        return each.isVisible && !knowsBlendMode(each.blendMode);
    });
    if (layer != sprite.layers.end()) {
        art.warnings.push_back(
            {file, QObject::tr("The blend mode of the layer \"%1\" is drawn as Normal.").arg(layer->name),
             QObject::tr("This matters only to rules that read colours; for those, flatten the layer.")});
    }
}

} // namespace

bool isAseprite(const FileData& file) {
    return file.bytes.mid(4, 2) == "\xe0\xa5" && file.bytes.mid(13, 1) == QByteArray(1, 0);
}

Source importAseprite(const FileData& file, SourceFiles&) {
    const auto sprite = std::make_shared<const AsepriteFile>(parseAseprite(file));
    Art art;
    art.name = QFileInfo(file.path).completeBaseName();
    const QSize size = layOutFrames(art, std::vector(sprite->frames.size(), sprite->size), file.path);
    art.image = drawSheet(*sprite, wholeSprite, *art.grid, size);
    if (art.image.isNull()) {
        throw Refusal{outOfMemory(file.path)};
    }
    for (int frame = 0; frame < art.frameCount(); ++frame) {
        art.frames[frame].duration = sprite->frames[frame].duration;
    }
    art.warnings = sprite->warnings;
    warnOfBlendModes(art, *sprite, file.path);
    addTags(art, sprite->tags, file.path);
    addSlices(art, sprite->slices);
    addArtLayers(art, sprite);
    // Tilesets are often drawn as one large frame.
    if (art.frameCount() == 1) {
        art.isSliceable = true;
        art.grid.reset();
    }
    return {{std::make_shared<const Art>(std::move(art))}};
}

Picture firstAsepriteFrame(const FileData& file) {
    const AsepriteFile sprite = parseAseprite(file);
    Picture picture{newImage(sprite.size, file.path), sprite.frames.size() > 1};
    drawFrame(sprite, sprite.frames.front(), opacitiesWithin(sprite, wholeSprite), picture.image, {});
    return picture;
}

} // namespace hitmask::app
