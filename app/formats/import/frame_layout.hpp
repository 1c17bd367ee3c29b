#pragma once

#include "formats/disk/files.hpp"
#include "model/art/art.hpp"

/// Makes the image of art whose frames have no common picture. These functions throw `Refusal`.
namespace hitmask::app {

/// Refuses a picture that is empty or past the limits. `file` is for the error, here and below.
void checkImageSize(QSize size, const QString& file);
void checkFrameCount(std::int64_t count, const QString& file);
/// The same for an animation's frames, which are all of one size.
void checkFrames(std::int64_t count, QSize size, const QString& file);
Error tooManyLayers(const QString& file);
/// A transparent picture, if the limits and the memory allow it.
QImage newImage(QSize size, const QString& file);

/// Gives the art a frame of each size, in rows with a small gap, and sets its grid if they form one.
/// An empty size takes no room. Gives the size of the image that holds them.
QSize layOutFrames(Art& art, const std::vector<QSize>& sizes, const QString& file);
/// Art with one frame for each `Format_ARGB32` picture; a null one gives an empty frame.
Art artFromFrames(const QString& name, const std::vector<QImage>& pictures, const QString& file);

/// Counts the pixels of pictures that are to become one sheet, to refuse them before all are decoded.
class PixelBudget {
public:
    explicit PixelBudget(QString file) : m_file(std::move(file)) {}
    void spend(QSize size, std::int64_t count = 1);

private:
    QString m_file;
    std::int64_t m_pixels = 0;
};

} // namespace hitmask::app
