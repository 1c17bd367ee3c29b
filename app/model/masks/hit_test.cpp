#include "model/masks/hit_test.hpp"

namespace hitmask::app {

HitReport testHit(MaskView a, MaskView b, QPoint offset) {
    const std::optional<Point> first = overlap_point(a, b, offset.x(), offset.y());
    if (!first) {
        const bool boxesOverlap = offset.x() < a.width() && offset.x() > -b.width() &&
                                  offset.y() < a.height() && offset.y() > -b.height();
        return {boxesOverlap ? HitReport::State::BoxesOnly : HitReport::State::Apart, 0, {}, {}};
    }
    return {HitReport::State::Hit, overlap_area(a, b, offset.x(), offset.y()), toQt(*first),
            Stencil{overlap_bitmap(a, b, offset.x(), offset.y())}.trimmed()};
}

HitReport testHit(const Placed<MaskView>& a, const Placed<MaskView>& b, QPoint offset) {
    const QPoint apart = pixelAt(QPointF(offset) + toQt(b.offset) - toQt(a.offset));
    HitReport report = testHit(a.shape, b.shape, apart);
    if (report.first) {
        *report.first += toQt(a.offset);
        report.shared.origin += toQt(a.offset);
    }
    return report;
}

} // namespace hitmask::app
