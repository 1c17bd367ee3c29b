// Move-and-slide against one mask or one map.
#include "movement/slider.hpp"

namespace hm {
namespace {

template <class Contacts>
bool move_and_slide(const Contacts& contacts, hm_point from, hm_point to, const hm_slide_options* options,
                    hm_slide* out) {
    const SlideLimits limits =
        options ? SlideLimits{options->step_height, options->snap_distance} : SlideLimits{};
    const SlideEnd end = slide(contacts, Path(Place::of(from), Place::of(to)), limits);
    store(out, {end.at.point(), end.blocked_x, end.blocked_y, contacts.hits(end.at + one_down), end.stuck});
    return end.blocked_x || end.blocked_y;
}

} // namespace

SlideEnd slide(const AgainstMask& contacts, const Path& path, const SlideLimits& limits) {
    OneSolid<AgainstMask> world{contacts};
    return Slider(world, path, limits).run();
}

SlideEnd slide(const AgainstMap& contacts, const Path& path, const SlideLimits& limits) {
    OneSolid<AgainstMap> world{contacts};
    return Slider(world, path, limits).run();
}

} // namespace hm

using namespace hm;

bool hm_move_and_slide(const hm_mask* a, const hm_mask* b, hm_point from, hm_point to,
                       const hm_slide_options* options, hm_slide* out) {
    return move_and_slide(AgainstMask{or_empty(a), or_empty(b)}, from, to, options, out);
}

bool hm_map_move_and_slide(const hm_map* map, const hm_mask* mask, hm_point from, hm_point to,
                           const hm_slide_options* options, hm_slide* out) {
    return against_map(
        map, mask, [&](const auto& contacts) { return move_and_slide(contacts, from, to, options, out); });
}
