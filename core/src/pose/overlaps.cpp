// The queries on masks that are flipped, turned or scaled.
#include "pose/flipping.hpp"
#include "pose/sprites.hpp"

namespace hm {
namespace {

int32_t within_far(int64_t offset) {
    return static_cast<int32_t>(std::clamp<int64_t>(offset, -Octagon::far, Octagon::far));
}

bool is_upright(const Pose& pose) {
    return pose.kind() == Pose::Kind::upright;
}

/// Both are upright. The whole scene is flipped so that a is not.
bool overlap_upright(const PosedMask& a, const PosedMask& b) {
    const Box fixed = a.frame();
    const Box moved = b.frame();
    const int64_t dx = a.flip() & HM_FLIP_X ? fixed.right - moved.right : moved.left - fixed.left;
    const int64_t dy = a.flip() & HM_FLIP_Y ? fixed.bottom - moved.bottom : moved.top - fixed.top;
    return kernels().overlap_flipped(*a.mask, *b.mask, within_far(dx), within_far(dy), a.flip() ^ b.flip());
}

/// Neither pose is extreme, and their bounds meet.
HM_INLINE Stance stance_of(const PosedMask& posed, const Pose& other) {
    const Real2 apart = to_real(posed.at() - other.at());
    const Affine& out = posed.to_image();
    const auto narrowed = [](Real2 value) { return Stance::Pair{float(value.x), float(value.y)}; };
    Stance stance{.mask = posed.mask,
                  .across = narrowed(other.to_shape().step(out.across)),
                  .down = narrowed(other.to_shape().step(out.down)),
                  .origin = narrowed(other.to_shape()({out.origin.x + apart.x, out.origin.y + apart.y})),
                  .radius = 0,
                  .shrink = {}};
    // An upright image samples the very centres, and leaves it to the other pose to allow for rounding.
    if (!is_upright(posed)) {
        // In pixels of the image. Floats are off by under half of this in the largest pose that is not
        // extreme.
        constexpr double slack = 0.1;
        const Real2 pixel = posed.to_shape().reach({1, 1});
        stance.radius = static_cast<float>(0.5 + slack * std::max(pixel.x, pixel.y));
        stance.shrink = narrowed({(0.5 + slack) * pixel.x - 0.5, (0.5 + slack) * pixel.y - 0.5});
    }
    return stance;
}

/// Whether octagons and inner boxes can be asked about the two.
bool have_stances(const Pose& a, const Pose& b) {
    return a.kind() != Pose::Kind::extreme && b.kind() != Pose::Kind::extreme &&
           !(is_upright(a) && is_upright(b));
}

/// The pixels that two poses share.
struct SharedByPoses {
    SharedByPoses(const PosedMask& a, const PosedMask& b)
        : first(is_upright(b) ? b : a), second(is_upright(b) ? a : b), area(a.bounds() & b.bounds()) {}
    Block in(const Box& part) const {
        Block block = full_block(part);
        first.keep(part.corner(), block);
        second.keep(part.corner(), block);
        return block;
    }

    const Pose&
        first; ///< The one that is quicker to read, since the other is sampled only where this is solid.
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

} // namespace

bool poses_overlap(const PosedMask& a, const PosedMask& b) {
    if (is_upright(a) && is_upright(b)) {
        return overlap_upright(a, b);
    }
    if ((a.bounds() & b.bounds()).empty()) {
        return false;
    }
    if (have_stances(a, b)) {
        const Stance first = stance_of(a, b);
        const Stance second = stance_of(b, a);
        if (kernels().surely_apart(first, second)) {
            return false;
        }
        if (kernels().surely_touching(first, second)) {
            return true;
        }
    }
    return any_shared(SharedByPoses(a, b));
}

} // namespace hm

using namespace hm;

bool hm_overlap_transformed(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy,
                            const hm_transform* transform) {
    if (a && b && transform && only_flips(*transform)) {
        const Place at = Place{dx, dy} + flipped_corner(*transform, b->width, b->height);
        return kernels().overlap_flipped(*a, *b, within_far(at.x), within_far(at.y), transform->flip);
    }
    return hm_overlap_both_transformed(a, b, dx, dy, nullptr, transform);
}

HM_NOINLINE bool hm_overlap_both_transformed(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy,
                                             const hm_transform* a_transform,
                                             const hm_transform* b_transform) {
    return poses_overlap({or_empty(a), a_transform, {}}, {or_empty(b), b_transform, {dx, dy}});
}

int64_t hm_overlap_area_transformed(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy,
                                    const hm_transform* a_transform, const hm_transform* b_transform) {
    return count_shared(SharedByPoses({or_empty(a), a_transform, {}}, {or_empty(b), b_transform, {dx, dy}}));
}

bool hm_overlap_point_transformed(const hm_mask* a, const hm_mask* b, int32_t dx, int32_t dy,
                                  const hm_transform* a_transform, const hm_transform* b_transform,
                                  hm_point* out) {
    return first_shared(SharedByPoses({or_empty(a), a_transform, {}}, {or_empty(b), b_transform, {dx, dy}}),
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
