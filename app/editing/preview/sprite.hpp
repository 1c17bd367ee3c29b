#pragma once

#include "editing/editor.hpp"

namespace hitmask::app {

struct Pose {
    static constexpr int leastScale = 10;
    static constexpr int mostScale = 800;

    bool isFlippedHorizontally = false;
    bool isFlippedVertically = false;
    /// Clockwise.
    int degrees = 0;
    int scalePercent = 100;

    bool operator==(const Pose&) const = default;
};

/// What one of the preview's sprites shows.
struct SpriteSetup {
    SheetId sheet = {};
    int frame = 0;
    LayerId layer = {};
    Pose pose = {};
    /// The one that Play plays, if the user chose it.
    QString animation = {};

    bool operator==(const SpriteSetup&) const = default;
};

/// A sprite's art and mask in its pose, placed in the preview.
struct PreviewSprite {
    SpriteSetup setup;
    /// Where the frame's top-left corner would lie without the pose.
    QPoint position;

    /// The frame's whole mask as a game has it, and its corner from `position`. Hits are tested on these.
    Mask unposed;
    QPoint overhang;
    Transform transform;
    /// The posed mask, to be drawn and moved.
    Bitmap pixels;
    Mask mask;
    /// The posed art is this part of this image.
    QImage art;
    QRect artPart;
    /// From `position` to the corner of the posed pixels.
    QPoint poseOffset;
    QPointF pivot;

    PoseView pose() const { return {unposed, transform}; }
    QPoint unposedCorner() const { return position + overhang; }
    QPoint corner() const { return position + poseOffset; }
    QRect box() const { return {corner(), sizeOf(pixels)}; }
    Stencil stencil() const { return {pixels, corner()}; }

    /// Makes all that follows from `setup`. A frame that does not exist gives an empty sprite.
    void rebuild(const Editor& editor);
};

} // namespace hitmask::app
