#pragma once

#include "model/art/grid.hpp"
#include "model/art/tileset_look.hpp"
#include "model/base/result.hpp"
#include "model/raster/tagged_shape.hpp"

#include <QImage>

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace hitmask::app {

struct Frame {
    /// Where the frame lies in its art's image, upright and untrimmed. Frames never overlap.
    /// Empty for a gap in a tileset's ids.
    QRect rect;
    /// Empty for a frame that has only a number.
    QString name = {};
    /// In pixels from the frame's top-left corner.
    std::optional<QPointF> pivot = {};
    /// In milliseconds; 0 when the source gives none.
    int duration = 0;
    /// Set when a packer trimmed the frame: the part that it kept, from the frame's top-left corner.
    std::optional<QRect> kept = {};
};

/// Where the frames of an atlas lie in its packed image.
struct Packing {
    struct Place {
        /// The kept part of the frame, as stored.
        QRect rect;
        /// It is stored after this many quarter turns clockwise, from 0 to 3.
        int turns = 0;
    };

    QSize size;
    /// One for each frame.
    std::vector<Place> places;
    QRgb corner = 0;
};

/// `FrameReference` is how its steps name their frames.
template <typename FrameReference>
struct AnimationOf {
    struct Step {
        FrameReference frame = {};
        /// In milliseconds.
        int duration = 100;

        bool operator==(const Step&) const = default;
    };

    QString name;
    std::vector<Step> steps;
    bool loops = true;

    /// Step by step.
    std::vector<FrameReference> frames() const {
        std::vector<FrameReference> all;
        std::ranges::transform(steps, std::back_inserter(all), &Step::frame);
        return all;
    }

    bool operator==(const AnimationOf&) const = default;
};

/// By the frame numbers of one version of the art.
using Animation = AnimationOf<int>;

/// A second picture in the layout of the art, drawn when it is first needed. Any thread may call it.
using LazyImage = std::function<QImage()>;
/// Wraps `draw` so that it runs at most once.
LazyImage drawnOnce(LazyImage draw);

/// A layer of the artist's file, which a recipe may read instead of the visible art.
struct ArtLayer {
    QString name;
    LazyImage image;
};

/// A named box that the artist has placed and keyed in Aseprite.
struct ArtSlice {
    QString name;
    /// From each key's frame on, in the frame's coordinates. Empty while it is hidden.
    std::map<std::int64_t, QRect> keys = {};
    /// It says how a panel stretches.
    bool isNinePatch = false;

    QRect boxOn(int frame) const;
};

/// The pixels and frames of one sheet, as read from its source. It never changes once it is shared.
struct Art {
    QString name;
    /// Always `Format_ARGB32`, with the pixels as the file stores them.
    QImage image;
    std::vector<Frame> frames;
    /// Set when the frames are exactly this grid's tiles, row by row. The last row may be short.
    std::optional<Grid> grid;
    std::vector<Animation> animations;
    std::vector<ArtLayer> layers;
    /// Their names are unique.
    std::vector<ArtSlice> slices;
    /// By frame, for those that have any.
    std::map<int, Tags> tags;
    /// The source's own collision shapes by frame, from its corner; unset if it has none.
    std::optional<std::multimap<int, TaggedShape>> shapes;
    /// What `shapes` had to leave out.
    std::optional<Error> shapesWarning;
    /// Set for an atlas, whose `image` is unpacked.
    std::optional<Packing> packing;
    /// The one picture that the frames are cut from; empty if there is no such file.
    QString imageFile;
    /// The file with the Tiled tileset that describes the frames, if one does.
    QString tilesetFile;
    TilesetLook tilesetLook;
    /// The source is a plain picture with no frames of its own, so the user may slice it.
    bool isSliceable = false;
    /// The frames are laid edge to edge in maps.
    bool isTileset = false;
    /// What the source holds that could not be used.
    std::vector<Error> warnings;

    int frameCount() const { return static_cast<int>(frames.size()); }
    /// The frames that touch `area` of the image, in order.
    std::vector<int> framesIn(const QRect& area) const;
    std::optional<int> frameAt(QPoint pixel) const;
    /// The frame's name, or else its number.
    QString frameName(int frame) const;
};

using SharedArt = std::shared_ptr<const Art>;

/// A step that shows the frame for as long as the art says, if it does.
Animation::Step stepOf(const Art& art, int frame);

/// A plain picture as art of one frame.
Art artFromImage(const QString& name, const QImage& image);

/// Brings a picture that is laid out like the art's source file into the layout of `art.image`.
/// `file` is where the picture came from, for the error.
Result<QImage> inLayoutOf(const Art& art, const QImage& picture, const QString& file);
/// Copies the frames of an atlas from its packed picture into one of the size of `art.image`.
/// Both are `Format_ARGB32`.
void unpackInto(QImage& unpacked, const Art& art, const QImage& packed);
/// The reverse of `inLayoutOf`: a picture in the layout of `art.image`, laid out like the art's source file.
QImage toSourceLayout(const Art& art, const QImage& picture);

} // namespace hitmask::app
