// Move-and-slide among several obstacles, and what a game learns of it. The slider only notes where it was
// blocked; by what, and at which pixel, is worked out once at the end.
#include "movement/nearby.hpp"
#include "movement/world.hpp"

namespace hm {
namespace {

/// The end of a move among one solid obstacle. It answers as World does, with no list to go through.
template <class Contacts>
struct Alone {
    const Contacts& contacts;

    Meeting what_hits(Place at) const {
        return contacts.hits(at) ? Meeting{0, contacts.pixel(at)} : Meeting{};
    }
    Meeting what_holds(Place at) const { return what_hits(at + one_down); }
    hm_vector normal_of(const Meeting& ground) const { return contacts.ground_normal(ground.pixel); }
};

/// The places that are given count from `corner`, and those in the result from the world's origin.
template <class Around>
hm_move_result describe(const Around& world, Place corner, const Path& path, const SlideEnd& end) {
    const Meeting ground = world.what_holds(end.at);
    Meeting wall;
    Meeting floor;
    if (end.blocked_x) {
        wall = world.what_hits(end.stuck ? end.at : end.before_wall + Place{path.travel().x < 0 ? -1 : 1, 0});
    }
    if (end.blocked_y) {
        floor = end.stuck                    ? world.what_hits(end.at)
                : path.travel().y < 0        ? world.what_hits(end.before_floor - one_down)
                : end.before_floor == end.at ? ground
                                             : world.what_holds(end.before_floor);
    }
    const auto pixel_of = [&](const Meeting& meeting) {
        return meeting.obstacle != HM_NO_INDEX ? (meeting.pixel + corner).point() : hm_point{};
    };
    const bool has_normal = ground.obstacle != HM_NO_INDEX && !end.stuck;
    return {.size = sizeof(hm_move_result),
            .position = (end.at + corner).point(),
            .ground = ground.obstacle,
            .ground_pixel = pixel_of(ground),
            .ground_normal = has_normal ? world.normal_of(ground) : hm_vector{},
            .blocker_x = wall.obstacle,
            .blocker_x_pixel = pixel_of(wall),
            .blocker_y = floor.obstacle,
            .blocker_y_pixel = pixel_of(floor),
            .blocked_x = end.blocked_x,
            .blocked_y = end.blocked_y,
            .stuck = end.stuck,
            .touched = 0,
            .touching = 0};
}

SlideEnd slide(const Nearby& contacts, const Path& path, const SlideLimits& limits) {
    OneSolid<Nearby> world{contacts};
    return Slider(world, path, limits).run();
}

/// The path counts from the obstacle's corner.
template <class Contacts>
hm_move_result move_against(const Contacts& contacts, Place corner, const Path& path,
                            const SlideLimits& limits) {
    return describe(Alone<Contacts>{contacts}, corner, path, slide(contacts, path, limits));
}

hm_move_result move_beside(const hm_obstacle& solid, const hm_mask& body, hm_point from, hm_point to,
                           const SlideLimits& limits) {
    const Place corner = Place::of(solid.at);
    const Path path(Place::of(from) - corner, Place::of(to) - corner);
    if (solid.map && Nearby::suits({*solid.map, body}, path)) {
        return move_against(Nearby({*solid.map, body}, path.from()), corner, path, limits);
    }
    return with_shape(
        solid, [&](const auto& shape) { return move_against(against(shape, body), corner, path, limits); });
}

hm_move_result move_among(World world, const Path& path, const SlideLimits& limits) {
    world.visit(path.from());
    const SlideEnd end = Slider(world, path, limits).run();
    hm_move_result result = describe(world, {}, path, end);
    result.touching = world.end_at(end.at);
    result.touched = world.touched();
    return result;
}

} // namespace
} // namespace hm

using namespace hm;

bool hm_move(const hm_obstacle* obstacles, size_t count, const hm_mask* body, hm_point from, hm_point to,
             const hm_move_options* options, hm_move_result* out) {
    const Obstacles all(obstacles, count);
    const hm_move_options given = read_sized(options);
    const SlideLimits limits{given.step_height, given.snap_distance, given.corner_nudge};
    const bool alone = all.size() == 1 && all[0].role == HM_ROLE_SOLID && !given.touches;
    const hm_move_result result =
        alone ? move_beside(all[0], or_empty(body), from, to, limits)
              : move_among(World(all, or_empty(body), given), Path(Place::of(from), Place::of(to)), limits);
    store_sized(out, result);
    return result.blocked_x || result.blocked_y;
}
