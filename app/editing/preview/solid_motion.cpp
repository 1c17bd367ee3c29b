#include "editing/preview/solid_motion.hpp"

#include "model/raster/drawing.hpp"

namespace hitmask::app {
namespace {

constexpr int pushOutLimit = 64;
/// One pixel is enough to walk up 45 degrees.
constexpr SlideOptions walking = {1, 0};

/// A mask or a map, with its corner somewhere in the scene.
template <typename Shape>
struct PlacedShape {
    Shape shape;
    QPoint corner;

    QPoint pushedOut(MaskView body, QPoint at) const {
        const std::optional<Point> free = push_out(shape, body, toCore(at - corner), pushOutLimit);
        return free ? toQt(*free) + corner : at;
    }

    /// A body that cannot get out passes through, or it could never be moved again.
    QPoint slid(MaskView body, QPoint from, QPoint to) const {
        const Slide slide = move_and_slide(shape, body, toCore(from - corner), toCore(to - corner), walking);
        return slide.stuck ? to : toQt(slide.position) + corner;
    }

    bool hits(MaskView body, QPoint at) const {
        return overlap(shape, body, at.x() - corner.x(), at.y() - corner.y());
    }

    std::optional<Touch> touched(MaskView body, QPoint from, QPoint to) const {
        const std::optional<Contact> contact = sweep(shape, body, toCore(from - corner), toCore(to - corner));
        if (!contact || contact->last_free != toCore(from - corner)) {
            return std::nullopt;
        }
        return Touch{toQt(contact->pixel) + corner + QPointF(0.5, 0.5),
                     {contact->normal_x, contact->normal_y}};
    }
};

} // namespace

Motion moveSolidly(const PreviewSprite& body, QPoint goal, const PreviewSprite& other, MapView map) {
    const PlacedShape<MaskView> sprite{other.mask, other.corner()};
    const PlacedShape<MapView> ground{map, {}};
    QPoint at = ground.pushedOut(body.mask, sprite.pushedOut(body.mask, body.corner()));

    // The core slides along one obstacle at a time, so the two take turns, a pixel at a time.
    const QPolygon path = linePixels(at, goal);
    for (qsizetype step = 1; step < path.size(); ++step) {
        const QPoint next =
            sprite.slid(body.mask, at, ground.slid(body.mask, at, at + path[step] - path[step - 1]));
        if (!ground.hits(body.mask, next) || ground.hits(body.mask, at)) {
            at = next;
        }
    }
    const std::optional<Touch> blocked = sprite.touched(body.mask, at, goal);
    return {at, blocked ? blocked : ground.touched(body.mask, at, goal)};
}

} // namespace hitmask::app
