#pragma once

#include "formats/disk/files.hpp"
#include "formats/import/aseprite/tags.hpp"

#include <array>

namespace hitmask::app {

/// What an Aseprite file holds, unpacked and checked, so that drawing it cannot fail.
struct AsepriteFile {
    using Palette = std::array<QRgb, 256>;

    struct Layer {
        QString name;
        /// The group that it lies in, which comes before it; -1 for none.
        int parent = -1;
        bool isVisible = true;
        bool isBackground = false;
        bool isReference = false;
        int blendMode = 0;
        int opacity = 255;
        std::uint32_t tileset = 0;
    };

    struct Tileset {
        QSize tile;
        std::uint32_t count = 0;
        bool firstIsEmpty = true;
        /// One tile wide.
        QByteArray pixels;
    };

    /// Which bits of a tilemap's cell say what.
    struct TileBits {
        std::uint32_t id = 0;
        std::uint32_t flipsX = 0;
        std::uint32_t flipsY = 0;
        std::uint32_t flipsDiagonally = 0;
    };

    struct Cel {
        QPoint position;
        int opacity = 255;
        int zIndex = 0;
        /// In pixels; for a tilemap, in tiles.
        QSize size = {};
        QByteArray data = {};
        /// Set for a tilemap, whose layer then has a tileset.
        std::optional<TileBits> tileBits = {};
    };

    struct Frame {
        int duration = 0;
        /// By layer.
        std::map<int, Cel> cels = {};
        std::shared_ptr<const Palette> palette = {};
    };

    QSize size;
    int bytesPerPixel = 4;
    int transparentIndex = 0;
    std::vector<Layer> layers;
    std::vector<Frame> frames;
    std::map<std::uint32_t, Tileset> tilesets;
    std::vector<AsepriteTag> tags;
    std::vector<AsepriteSlice> slices;
    std::vector<Error> warnings;

    /// The part of the canvas that a cel of this layer covers.
    QRect areaOf(const Cel& cel, int layer) const;
};

/// Throws `Refusal`.
AsepriteFile parseAseprite(const FileData& file);

} // namespace hitmask::app
