#include "editing/preview/sprite.hpp"

#include <QPainter>

#include <cmath>

namespace hitmask::app {

void PreviewSprite::rebuild(const Editor& editor) {
    const Sheet* sheet = editor.snapshot().sheet(setup.sheet);
    if (sheet == nullptr || !sheet->hasFrame(setup.frame) || sheet->frameRect(setup.frame).isEmpty()) {
        PreviewSprite empty;
        empty.setup = setup;
        empty.position = position;
        *this = std::move(empty);
        return;
    }
    const Stencil whole = editor.masks.whole(*sheet, setup.layer, setup.frame);
    pixels = whole.bitmap;
    overhang = whole.origin;
    art = sheet->art->image;
    artPart = sheet->frameRect(setup.frame);
    pivot = sheet->pivot(setup.frame);
    poseOffset = {};
    unposed = Mask(pixels);
    transform = {};

    constexpr double largestPosed = 8192;
    const Pose& pose = setup.pose;
    if (pose != Pose() || whole.rect() != sheet->frameArea(setup.frame)) {
        const auto scale = static_cast<float>(
            std::min(pose.scalePercent / 100.0, largestPosed / std::hypot(pixels.width(), pixels.height())));
        const Flip flip = (pose.isFlippedHorizontally ? Flip::x : Flip::none) |
                          (pose.isFlippedVertically ? Flip::y : Flip::none);
        transform = {toCore(pivot - overhang), flip, scale, scale, static_cast<float>(pose.degrees)};
        Placed<Bitmap> posed = pixels.transformed(transform);
        pixels = std::move(posed.shape);
        poseOffset = overhang + toQt(posed.offset);

        // The art is turned at the mask's resolution, as a pixel game would show it.
        QImage posedArt(sizeOf(pixels).expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
        posedArt.fill(Qt::transparent);
        QPainter painter(&posedArt);
        painter.translate(pivot - poseOffset);
        painter.rotate(pose.degrees);
        painter.scale(pose.isFlippedHorizontally ? -scale : scale, pose.isFlippedVertically ? -scale : scale);
        painter.drawImage(-pivot, art, artPart);
        painter.end();
        art = posedArt;
        artPart = art.rect();
    }
    mask = pose != Pose() ? Mask(pixels) : unposed;
}

} // namespace hitmask::app
