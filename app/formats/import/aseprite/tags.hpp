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

/// A slice's pivot from each key's frame on; unset while the slice is hidden.
using PivotKeys = std::map<std::int64_t, std::optional<QPointF>>;

/// Gives each frame the pivot of the first slice that shows in it.
void addPivots(Art& art, const std::vector<PivotKeys>& slices);

} // namespace hitmask::app
