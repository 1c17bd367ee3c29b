#include "formats/import/frame_layout.hpp"

#include "model/base/limits.hpp"
#include "model/raster/pixels.hpp"

#include <QObject>

#include <algorithm>
#include <cmath>

namespace hitmask::app {
namespace {

constexpr int frameGap = 2;

/// A little wider than high, like a screen.
int rowWidthFor(const std::vector<QSize>& sizes) {
    double area = 0;
    int widest = 0;
    for (const QSize size : sizes) {
        area +=
            size.isEmpty() ? 0 : static_cast<double>(size.width() + frameGap) * (size.height() + frameGap);
        widest = std::max(widest, size.width());
    }
    return std::max(widest, static_cast<int>(std::min<double>(std::sqrt(area * 2), limits::imageSide)));
}

} // namespace

void checkImageSize(QSize size, const QString& file) {
    if (size.isEmpty()) {
        throw Refusal{{file, QObject::tr("Its picture has no pixels."), QObject::tr("Save it again.")}};
    }
    if (isTooLargeForImage(size)) {
        throw Refusal{{file,
                       QObject::tr("At %1 x %2 pixels it is too large.").arg(size.width()).arg(size.height()),
                       QObject::tr("Split it into smaller sheets.")}};
    }
}

void checkFrameCount(std::int64_t count, const QString& file) {
    if (count > limits::framesInSheet) {
        throw Refusal{
            {file,
             QObject::tr("It has %1 frames, and a sheet holds %2.").arg(count).arg(limits::framesInSheet),
             QObject::tr("Split it into smaller sheets.")}};
    }
}

void checkFrames(std::int64_t count, QSize size, const QString& file) {
    checkImageSize(size, file);
    checkFrameCount(count, file);
    PixelBudget(file).spend(size, count);
}

Error tooManyLayers(const QString& file) {
    return {file, QObject::tr("It has more than %1 layers.").arg(limits::sourceLayers),
            QObject::tr("Merge some of them.")};
}

QImage newImage(QSize size, const QString& file) {
    checkImageSize(size, file);
    QImage image = blankImage(size);
    if (image.isNull()) {
        throw Refusal{outOfMemory(file)};
    }
    return image;
}

QSize layOutFrames(Art& art, const std::vector<QSize>& sizes, const QString& file) {
    checkFrameCount(static_cast<std::int64_t>(sizes.size()), file);
    PixelBudget budget(file);
    for (const QSize size : sizes) {
        budget.spend(size);
    }
    const int rowWidth = rowWidthFor(sizes);
    QRect all(0, 0, 1, 1);
    QPoint next;
    art.frames.clear();
    art.frames.reserve(sizes.size());
    for (const QSize size : sizes) {
        if (size.isEmpty()) {
            art.frames.push_back({QRect(0, 0, 0, 0)});
            continue;
        }
        if (next.x() + size.width() > rowWidth) {
            next = {0, all.height() + frameGap};
        }
        art.frames.push_back({QRect(next, size)});
        all |= art.frames.back().rect;
        checkImageSize(all.size(), file);
        next.rx() += size.width() + frameGap;
    }
    if (!sizes.empty() && !sizes.front().isEmpty() &&
        std::ranges::count(sizes, sizes.front()) == std::ssize(sizes)) {
        art.grid = Grid{sizes.front(), 0, frameGap};
    }
    return all.size();
}

Art artFromFrames(const QString& name, const std::vector<QImage>& pictures, const QString& file) {
    std::vector<QSize> sizes;
    std::ranges::transform(pictures, std::back_inserter(sizes), &QImage::size);
    Art art;
    art.name = name;
    art.image = newImage(layOutFrames(art, sizes, file), file);
    for (int frame = 0; frame < art.frameCount(); ++frame) {
        copyPixels(pictures[frame], pictures[frame].rect(), art.image, art.frames[frame].rect.topLeft());
    }
    return art;
}

void PixelBudget::spend(QSize size, std::int64_t count) {
    m_pixels += size.isEmpty() ? 0 : count * size.width() * size.height();
    if (m_pixels > limits::imagePixels) {
        throw Refusal{{m_file,
                       QObject::tr("Its pictures have more than %1 pixels in all.").arg(limits::imagePixels),
                       QObject::tr("Split it into smaller sheets.")}};
    }
}

} // namespace hitmask::app
