// The queries on masks that are flipped, turned or scaled.
#include "pose/flipping.hpp"
#include "pose/posed_mask.hpp"

namespace hm {
namespace {

int32_t within_far(int64_t offset) {
    return static_cast<int32_t>(std::clamp<int64_t>(offset, -Octagon::far, Octagon::far));
}

bool is_upright(const Pose& pose) {
    return pose.kind() == Pose::Kind::upright;
}

/// Where the frame of a mask that is at most flipped along x and y lies.
struct Upright {
    Box frame;
    uint32_t flip;

    /// The transform is null, or only flips.
    HM_INLINE static Upright of(const hm_mask& mask, const hm_transform* transform, Place at) {
        const Place moved = transform ? flipped_corner(*transform, mask.width, mask.height) : Place{};
        return {mask.box() + (at + moved), transform ? transform->flip : HM_FLIP_NONE};
    }
};

/// Two upright masks, with the whole scene flipped so that a is not.
struct UprightPair {
    HM_INLINE UprightPair(const Upright& a, const Upright& b)
        : dx(within_far(a.flip & HM_FLIP_X ? a.frame.right - b.frame.right : b.frame.left - a.frame.left)),
          dy(within_far(a.flip & HM_FLIP_Y ? a.frame.bottom - b.frame.bottom : b.frame.top - a.frame.top)),
          flip(a.flip ^ b.flip) {}

    int32_t dx;
    int32_t dy;
    uint32_t flip; ///< Of b.
};

bool keeps_upright(const hm_transform* transform) {
    return !transform || only_flips(*transform);
}

/// a is not flipped, and b at most left to right.
HM_INLINE bool first_upright_pixel(const hm_mask& a, const Upright& fixed, const hm_mask& b,
                                   const Upright& moved, hm_point* out) {
    const UprightPair pair(fixed, moved);
    const auto first_pixel = pair.flip == HM_FLIP_X ? kernels().point_mirrored : kernels().overlap_point;
    hm_point pixel{};
    if (!first_pixel(a, b, pair.dx, pair.dy, &pixel)) {
        return false;
    }
    store(out, (fixed.frame.corner() + Place::of(pixel)).point());
    return true;
}

/// For an upright mask. Its image samples the very centres, and leaves it to the other pose to allow for
/// rounding.
HM_INLINE Stance stance_of(const hm_mask& mask, const Affine& to_other) {
    const auto narrowed = [](Real2 value) { return Stance::Pair{float(value.x), float(value.y)}; };
    return {.mask = &mask,
            .across = narrowed(to_other.across),
            .down = narrowed(to_other.down),
            .origin = narrowed(to_other.origin),
            .radius = 0,
            .shrink = {}};
}

/// For a mask whose image is sampled through `to_shape`.
HM_INLINE Stance stance_of(const hm_mask& mask, const Affine& to_other, const Affine& to_shape) {
    // In pixels of the image. Floats are off by under half of this in the largest pose that is not extreme.
    constexpr double slack = 0.1;
    const Real2 pixel = to_shape.reach({1, 1});
    Stance stance = stance_of(mask, to_other);
    stance.radius = static_cast<float>(0.5 + slack * larger(pixel.x, pixel.y));
    stance.shrink = {float((0.5 + slack) * pixel.x - 0.5), float((0.5 + slack) * pixel.y - 0.5)};
    return stance;
}

/// Neither pose is extreme.
HM_INLINE Stance stance_of(const PosedMask& posed, const Pose& other) {
    const Affine to_other = other.to_shape().after(posed.to_image().moved(to_real(posed.at() - other.at())));
    return is_upright(posed) ? stance_of(*posed.mask, to_other)
                             : stance_of(*posed.mask, to_other, posed.to_shape());
}

/// Whether the two hit; nothing if their pixels have to decide. Both have solid pixels.
HM_INLINE std::optional<bool> judge_stances(const Stance& a, const Stance& b) {
    if (kernels().surely_apart(a, b)) {
        return false;
    }
    return kernels().surely_touching(a, b) ? std::optional(true) : std::nullopt;
}

/// The transform is moderate.
HM_INLINE Hub hub_of(const hm_transform& transform, Place at) {
    // The bias makes the cast round down.
    const auto pixel = [](double value) {
        return static_cast<int32_t>(value + furthest_pivot) - static_cast<int32_t>(furthest_pivot);
    };
    const hm_point pivot{pixel(transform.pivot.x), pixel(transform.pivot.y)};
    return {.in_a = {within_far(at.x + pivot.x), within_far(at.y + pivot.y)},
            .in_b = pivot,
            .scale = smaller(transform.scale_x, transform.scale_y)};
}

/// The pixels that two poses share.
struct SharedByPoses {
    SharedByPoses(const Pose& a, const Pose& b)
        : first(is_upright(b) ? b : a), second(is_upright(b) ? a : b), area(a.bounds() & b.bounds()) {}
    Block in(const Box& part) const {
        Block block = full_block(part);
        first.keep(part.corner(), block);
        second.keep(part.corner(), block);
        return block;
    }

    /// The one that is quicker to read, since the other is sampled only where this is solid.
    const Pose& first;
    const Pose& second;
    Box area;
};

/// The pixels that a map and a pose share.
struct SharedWithMap {
    SharedWithMap(const hm_map* obstacle, const Pose& body)
        : map(obstacle), pose(body), area(obstacle ? body.bounds() : Box{}) {}
    Block in(const Box& part) const {
        Block block{};
        add_patch(*map, part, part.corner(), block.data());
        if (joined_rows(block) != 0) {
            pose.keep(part.corner(), block);
        }
        return block;
    }

    const hm_map* map;
    const Pose& pose;
    Box area;
};

template <class Shared>
bool any_shared(const Shared& shared) {
    return any_block(shared.area, [&](const Box& part) { return joined_rows(shared.in(part)) != 0; });
}

template <class Shared>
int64_t count_shared(const Shared& shared) {
    int64_t count = 0;
    any_block(shared.area, [&](const Box& part) {
        for (const Word row : shared.in(part)) {
            count += count_bits(row);
        }
        return false;
    });
    return count;
}

template <class Shared>
bool first_shared(const Shared& shared, hm_point* out) {
    std::optional<Place> first;
    any_block(shared.area, [&](const Box& part) {
        const Block block = shared.in(part);
        const auto row = std::find_if(block.begin(), block.end(), [](Word bits) { return bits != 0; });
        if (row != block.end()) {
            const Place pixel = part.corner() + Place{std::countr_zero(*row), row - block.begin()};
            first = first && first->before(pixel) ? first : pixel;
        }
        // A block further right may still hit higher up.
        return first && part.right == shared.area.right;
    });
    if (first) {
        store(out, first->point());
    }
    return first.has_value();
}

/// As poses_overlap where only b is transformed, which is the usual case. Most answers need no poses.
HM_NOINLINE bool overlap_one_transformed(const hm_mask& a, const hm_mask& b, Place at,
                                         const hm_transform& transform) {
    if (std::min(a.count, b.count) == 0 || !is_moderate(transform, b.width, b.height)) {
        return poses_overlap({a, nullptr, {}}, {b, &transform, at});
    }
    if (kernels().touches_hub(a, b, hub_of(transform, at))) {
        return true;
    }
    const Approximation both_ways(transform);
    const Affine& to_b = both_ways.to_shape;
    const std::optional<bool> hit = judge_stances(stance_of(a, {to_b.across, to_b.down, to_b(to_real(-at))}),
                                                  stance_of(b, both_ways.to_image.moved(to_real(at)), to_b));
    return hit ? *hit
               : any_shared(SharedByPoses(PosedMask(a, nullptr, {}), Pose(b, transform, both_ways, at)));
}

} // namespace

bool poses_overlap(const PosedMask& a, const PosedMask& b) {
    if (is_upright(a) && is_upright(b)) {
        const UprightPair pair({a.frame(), a.flip()}, {b.frame(), b.flip()});
        return kernels().overlap_flipped(*a.mask, *b.mask, pair.dx, pair.dy, pair.flip);
    }
    if ((a.bounds() & b.bounds()).empty()) {
        return false;
    }
    if (a.kind() != Pose::Kind::extreme && b.kind() != Pose::Kind::extreme) {
        if (const std::optional<bool> hit = judge_stances(stance_of(a, b), stance_of(b, a))) {
            return *hit;
        }
    }
    return any_shared(SharedByPoses(a, b));
}

} // namespace hm

using namespace hm;

bool hm_overlap_transformed(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy,
                            const hm_transform* transform) {
    if (!a || !b || !transform) {
        return hm_overlap(a, b, dx, dy);
    }
    if (!only_flips(*transform)) {
        return overlap_one_transformed(*a, *b, {dx, dy}, *transform);
    }
    const Place at = Place{dx, dy} + flipped_corner(*transform, b->width, b->height);
    return kernels().overlap_flipped(*a, *b, within_far(at.x), within_far(at.y), transform->flip);
}

bool hm_overlap_both_transformed(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy,
                                 const hm_transform* a_transform, const hm_transform* b_transform) {
    if (!a || !b || !a_transform) {
        return hm_overlap_transformed(a, b, dx, dy, b_transform);
    }
    if (keeps_upright(a_transform) && keeps_upright(b_transform)) {
        const UprightPair pair(Upright::of(*a, a_transform, {}), Upright::of(*b, b_transform, {dx, dy}));
        return kernels().overlap_flipped(*a, *b, pair.dx, pair.dy, pair.flip);
    }
    return poses_overlap({*a, a_transform, {}}, {*b, b_transform, {dx, dy}});
}

int64_t hm_overlap_area_both_transformed(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy,
                                         const hm_transform* a_transform, const hm_transform* b_transform) {
    if (!a || !b) {
        return 0;
    }
    if (keeps_upright(a_transform) && keeps_upright(b_transform)) {
        const UprightPair pair(Upright::of(*a, a_transform, {}), Upright::of(*b, b_transform, {dx, dy}));
        if (pair.flip <= HM_FLIP_X) {
            const auto area = pair.flip == HM_FLIP_X ? kernels().area_mirrored : kernels().overlap_area;
            return area(*a, *b, pair.dx, pair.dy);
        }
    }
    return count_shared(SharedByPoses(PosedMask(*a, a_transform, {}), PosedMask(*b, b_transform, {dx, dy})));
}

bool hm_overlap_point_both_transformed(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy,
                                       const hm_transform* a_transform, const hm_transform* b_transform,
                                       hm_point* out) {
    if (!a || !b) {
        return false;
    }
    if (keeps_upright(a_transform) && keeps_upright(b_transform)) {
        const Upright first = Upright::of(*a, a_transform, {});
        const Upright second = Upright::of(*b, b_transform, {dx, dy});
        // In a flipped scene another pixel would come first, so one of the two has to be as it was made.
        if (first.flip + second.flip <= HM_FLIP_X) {
            return first.flip == HM_FLIP_NONE ? first_upright_pixel(*a, first, *b, second, out)
                                              : first_upright_pixel(*b, second, *a, first, out);
        }
    }
    return first_shared(SharedByPoses(PosedMask(*a, a_transform, {}), PosedMask(*b, b_transform, {dx, dy})),
                        out);
}

bool hm_map_overlap_transformed(const hm_map* map, const hm_mask* mask, int32_t x, int32_t y,
                                const hm_transform* transform) {
    if (!map || !mask || !transform) {
        return hm_map_overlap(map, mask, x, y);
    }
    if (only_flips(*transform)) {
        const Place at = Place{x, y} + flipped_corner(*transform, mask->width, mask->height);
        if (const std::optional<bool> hit = map_overlap_flipped(*map, *mask, at, transform->flip)) {
            return *hit;
        }
    }
    const PosedMask pose(*mask, transform, {x, y});
    return touches(*map, pose.bounds()) && any_shared(SharedWithMap(map, pose));
}

int64_t hm_map_overlap_area_transformed(const hm_map* map, const hm_mask* mask, int32_t x, int32_t y,
                                        const hm_transform* transform) {
    return count_shared(SharedWithMap(map, PosedMask(or_empty(mask), transform, {x, y})));
}

bool hm_map_overlap_point_transformed(const hm_map* map, const hm_mask* mask, int32_t x, int32_t y,
                                      const hm_transform* transform, hm_point* out) {
    return first_shared(SharedWithMap(map, PosedMask(or_empty(mask), transform, {x, y})), out);
}
