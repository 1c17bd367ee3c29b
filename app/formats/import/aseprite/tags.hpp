#pragma once

#include "model/art/art.hpp"

#include <map>

/// What Aseprite says of its frames, in its own files and in the JSON that it exports.
namespace hitmask::app {

struct AsepriteTag {
    QString name;
    /// Both ends are included.
    int first = 0;
    int last = 0;
    bool startsBackwards = false;
    bool goesBackAndForth = false;
    /// How often it plays, each way counting once; 0 for ever.
    int repeats = 0;
};

/// Gives the art an animation for each tag. `file` is for warnings.
void addTags(Art& art, const std::vector<AsepriteTag>& tags, const QString& file);

/// A slice as it is from some frame on. It is hidden while its box is empty.
struct SliceKey {
    QRectF box;
    /// From the box's corner.
    std::optional<QPointF> pivot = {};
};

struct AsepriteSlice {
    QString name;
    bool isNinePatch = false;
    std::map<std::int64_t, SliceKey> keys = {};
};

/// Gives the art these slices, and each frame the pivot of the first that shows one in it.
void addSlices(Art& art, const std::vector<AsepriteSlice>& slices);

} // namespace hitmask::app
