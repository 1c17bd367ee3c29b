#include "model/art/islands.hpp"

#include <algorithm>

namespace hitmask::app {
namespace {

/// Boxes that do not overlap, indexed by the squares of the image that they touch.
class SeparateBoxes {
public:
    explicit SeparateBoxes(QSize image)
        : m_columns(image.width() / side + 1),
          m_squares(static_cast<std::size_t>(m_columns) * (image.height() / side + 1)) {}

    void add(QRect box) {
        for (bool hasGrown = true; hasGrown;) {
            const QRect before = box;
            bool isHeld = false;
            forEachSquare(before, [&](std::vector<int>& square) {
                std::erase_if(square, [this](int index) { return m_boxes[index].isEmpty(); });
                for (const int index : square) {
                    if (m_boxes[index].contains(box)) {
                        isHeld = true;
                    } else if (m_boxes[index].intersects(box)) {
                        box |= std::exchange(m_boxes[index], QRect());
                    }
                }
            });
            if (isHeld) {
                return;
            }
            hasGrown = box != before;
        }
        forEachSquare(
            box, [this](std::vector<int>& square) { square.push_back(static_cast<int>(m_boxes.size())); });
        m_boxes.push_back(box);
    }

    std::vector<QRect> take() && {
        std::erase_if(m_boxes, [](const QRect& box) { return box.isEmpty(); });
        return std::move(m_boxes);
    }

private:
    static constexpr int side = 32;

    template <typename Visit>
    void forEachSquare(const QRect& box, Visit visit) {
        for (int row = box.top() / side; row <= box.bottom() / side; ++row) {
            for (int column = box.left() / side; column <= box.right() / side; ++column) {
                visit(m_squares[static_cast<std::size_t>(row) * m_columns + column]);
            }
        }
    }

    int m_columns;
    std::vector<std::vector<int>> m_squares;
    std::vector<QRect> m_boxes;
};

/// A row goes on while boxes start above the end of all that are in it, so sprites of any height line up.
void sortForReading(std::vector<QRect>& boxes) {
    std::ranges::stable_sort(boxes, {}, &QRect::top);
    for (auto first = boxes.begin(); first != boxes.end();) {
        auto end = first;
        for (int bottom = first->bottom(); end != boxes.end() && end->top() <= bottom; ++end) {
            bottom = std::min(bottom, end->bottom());
        }
        std::ranges::stable_sort(first, end, {}, &QRect::left);
        first = end;
    }
}

} // namespace

std::vector<QRect> spriteBoxes(const Bitmap& solid) {
    SeparateBoxes separate(sizeOf(solid));
    for (const Island& island : solid.islands()) {
        separate.add(toQt(island.bounds));
    }
    std::vector<QRect> boxes = std::move(separate).take();
    sortForReading(boxes);
    return boxes;
}

} // namespace hitmask::app
