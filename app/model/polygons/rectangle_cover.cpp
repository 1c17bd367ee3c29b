#include "model/polygons/rectangle_cover.hpp"

namespace hitmask::app {
namespace {

/// A greedy cover. Takes each run of solid pixels in reading order, and extends it down as far as it is
/// whole.
std::vector<QRect> coverByRows(Bitmap left) {
    const auto runLength = [&](int x, int y, int most) {
        int length = 0;
        while (length < most && left.get(x + length, y)) {
            ++length;
        }
        return length;
    };
    std::vector<QRect> rectangles;
    const QRect bounds = toQt(left.bounds());
    for (int y = bounds.top(); y <= bounds.bottom(); ++y) {
        for (int x = bounds.left(); x <= bounds.right(); ++x) {
            if (const int width = runLength(x, y, bounds.width()); width > 0) {
                int height = 1;
                while (runLength(x, y + height, width) == width) {
                    ++height;
                }
                left.fill(toCore(rectangles.emplace_back(x, y, width, height)), false);
            }
        }
    }
    return rectangles;
}

} // namespace

std::vector<QRect> rectangleCover(const Bitmap& mask) {
    std::vector<QRect> byRows = coverByRows(mask);
    std::vector<QRect> byColumns = coverByRows(mask.flipped(Flip::diagonal));
    if (byRows.size() <= byColumns.size()) {
        return byRows;
    }
    for (QRect& rect : byColumns) {
        rect = QRect(rect.topLeft().transposed(), rect.size().transposed());
    }
    return byColumns;
}

} // namespace hitmask::app
