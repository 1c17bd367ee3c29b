#include "support/pictures.hpp"

#include "model/masks/mask_generator.hpp"
#include "model/recipes/pixel_rules.hpp"
#include "support/studio.hpp"

namespace hitmask::app {

QRgb colourOf(QChar character) {
    const int code = character.unicode();
    if (character == '.') {
        return 0;
    }
    return character == '#' ? qRgb(0, 0, 0) : qRgb(code * 37, code * 101, code * 173);
}

QImage picture(const QStringList& rows) {
    QImage image(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            image.setPixel(x, y, colourOf(rows[y][x]));
        }
    }
    return image;
}

QStringList rowsOf(const Bitmap& bitmap) {
    QStringList rows(bitmap.height());
    for (int y = 0; y < bitmap.height(); ++y) {
        for (int x = 0; x < bitmap.width(); ++x) {
            rows[y] += bitmap.get(x, y) ? '#' : '.';
        }
    }
    return rows;
}

QStringList rowsOf(const hm_mask* mask) {
    return rowsOf(MaskView(mask).to_bitmap());
}

Bitmap bitmapOf(const QStringList& rows) {
    return alphaAbove(picture(rows), picture(rows).rect(), 0);
}

int between(std::mt19937& random, int least, int most) {
    return least + static_cast<int>(random() % static_cast<unsigned>(most - least + 1));
}

QImage randomPicture(std::mt19937& random, QSize size) {
    constexpr std::array alphas = {1, 127, 128, 255, 255, 255};
    QImage image(size, QImage::Format_ARGB32);
    image.fill(0);
    for (int blob = 0; blob < size.width() * size.height() / 16 + 1; ++blob) {
        const QRect area{QPoint{between(random, 0, size.width() - 1), between(random, 0, size.height() - 1)},
                         QSize{between(random, 1, 5), between(random, 1, 5)}};
        const int shade = between(random, 0, 4) * 10;
        const QRgb colour = qRgba(200 + shade, shade, 90, alphas.at(between(random, 0, alphas.size() - 1)));
        for (int y = area.top(); y <= std::min(area.bottom(), size.height() - 1); ++y) {
            for (int x = area.left(); x <= std::min(area.right(), size.width() - 1); ++x) {
                image.setPixel(x, y, colour);
            }
        }
    }
    return image;
}

LoadedArt artOf(const QImage& image) {
    return {std::make_shared<const Art>(artFromImage("art", image)), std::nullopt};
}

Snapshot snapshotOf(const QImage& image, QSize tile) {
    return Studio(image, tile).snapshot();
}

QStringList maskRows(const Snapshot& snapshot, int sheet, int layer) {
    return rowsOf(sheetBitmap(snapshot, snapshot.sheets[sheet], snapshot.project.layers.at(layer).id));
}

} // namespace hitmask::app
