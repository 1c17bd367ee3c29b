// The nearest free position, by branch and bound over squares of doubling size. A box of positions is dropped
// if it is further away than the best so far, or surely blocked; the nearer half of any other is searched
// first.
#include "map/dilation.hpp"
#include "movement/obstacles.hpp"

namespace hm {
namespace {

/// The positions that can be the nearest free one.
Box worth_trying(const AgainstMask& /*contacts*/, Place /*at*/) {
    return Box{}.grown(endless);
}

Box worth_trying(const AgainstMap& contacts, Place at) {
    const hm_map& map = contacts.obstacle;
    const Box body = contacts.body.bounds();
    Box positions = within_solid_sides(map, body);
    // A free position more than one period into the repeats has a twin that is nearer.
    const auto stop_repeating = [](const Axis& axis, int64_t start, int64_t low, int64_t high, int64_t& begin,
                                   int64_t& end) {
        if (axis.before == HM_SIDE_WRAP) {
            begin = std::max(begin, std::min(start, axis.low - high) - axis.period());
        }
        if (axis.after == HM_SIDE_WRAP) {
            end = std::min(end, std::max(start, axis.high - low) + axis.period() + 1);
        }
    };
    stop_repeating(map.across, at.x, body.left, body.right, positions.left, positions.right);
    stop_repeating(map.down, at.y, body.top, body.bottom, positions.top, positions.bottom);
    return positions;
}

Box worth_trying(const AgainstSolids& contacts, Place at) {
    Box positions = Box{}.grown(endless);
    Box if_alone = positions;
    size_t count = 0;
    contacts.obstacle.any([&](const auto& solid, Place corner) {
        if constexpr (std::is_same_v<decltype(solid), const hm_map&>) {
            positions = positions & (within_solid_sides(solid, contacts.body.bounds()) + corner);
            if_alone = worth_trying(AgainstMap{solid, contacts.body}, at - corner) + corner;
        }
        ++count;
        return false;
    });
    // With a second obstacle, a map's repeats are no longer alike.
    return count == 1 ? if_alone : positions;
}

template <class Contacts>
class NearestFree {
public:
    NearestFree(const Contacts& contacts, Place at) : contacts_(contacts), at_(at) {}

    std::optional<Place> within(int64_t limit) {
        const Box allowed = all_positions & worth_trying(contacts_, at_);
        for (int64_t radius = 0; radius < limit && !best_;) {
            radius = std::min(std::max<int64_t>(2 * radius, 2), limit);
            best_distance_ = static_cast<uint64_t>(radius * radius);
            const Box square = Box::at(at_, 1, 1).grown(radius) & allowed;
            search(square);
            // The largest square inside the circle: 7 / 10 is just under 1 / sqrt(2).
            searched_ = radius * 7 / 10;
        }
        return best_;
    }

private:
    /// Up to here positions are tried one by one, since ruling out a patch costs as much as a few hundred
    /// tries.
    static constexpr int64_t few_pixels = 8;

    /// Squared, to the nearest position in the box.
    uint64_t distance_to(const Box& box) const {
        const auto dx =
            static_cast<uint64_t>(std::max({box.left - at_.x, at_.x - box.right + 1, int64_t{0}}));
        const auto dy =
            static_cast<uint64_t>(std::max({box.top - at_.y, at_.y - box.bottom + 1, int64_t{0}}));
        return dx * dx + dy * dy;
    }

    void search(const Box& box) {
        if (box.empty() || distance_to(box) > best_distance_ ||
            Box::at(at_, 1, 1).grown(searched_).contains(box)) {
            return;
        }
        if (std::max(box.width(), box.height()) <= 4) {
            try_each(box);
            return;
        }
        if (covers(contacts_.obstacle, box + contacts_.body.first_pixel())) {
            return;
        }
        if (searched_ >= few_pixels && is_compact(box)) {
            try_survivors(box);
            return;
        }
        auto [nearer, further] = box.halves(searched_ >= few_pixels ? 64 : 1);
        if (distance_to(further) < distance_to(nearer)) {
            std::swap(nearer, further);
        }
        search(nearer);
        search(further);
    }

    void try_place(Place place) {
        const uint64_t distance = distance_to(Box::at(place, 1, 1));
        const bool better =
            distance < best_distance_ || (distance == best_distance_ && (!best_ || place.before(*best_)));
        if (better && !contacts_.hits(place)) {
            best_ = place;
            best_distance_ = distance;
        }
    }

    void try_each(const Box& box) {
        for (int64_t y = box.top; y < box.bottom; ++y) {
            for (int64_t x = box.left; x < box.right; ++x) {
                try_place({x, y});
            }
        }
    }

    /// Rules out the whole box's positions at once. A large body has too many runs for that to pay, so its
    /// inner boxes rule out what they can.
    void try_survivors(const Box& box) {
        Patch open = every_position(box);
        if (is_compact(contacts_.body.bounds())) {
            open = free_for_compact(contacts_.obstacle, contacts_.body, 0, box);
        } else {
            all_inner_boxes(contacts_.body,
                            [&](const Box& inner) { return rule_out(contacts_.obstacle, inner, box, open); });
        }
        for (size_t row = 0; row < open.size(); ++row) {
            for (Word left = open[row]; left != 0; left &= left - 1) {
                try_place(box.corner() + Place{std::countr_zero(left), static_cast<int64_t>(row)});
            }
        }
    }

    const Contacts& contacts_;
    Place at_;
    std::optional<Place> best_;
    uint64_t best_distance_ = 0;
    int64_t searched_ = 0; ///< All positions this near along both axes are blocked.
};

template <class Contacts>
bool push_out(const Contacts& contacts, hm_point at, int32_t limit, hm_point* out) {
    const Place start = Place::of(at);
    const std::optional<Place> free =
        contacts.hits(start) ? NearestFree(contacts, start).within(limit) : start;
    if (free) {
        store(out, free->point());
    }
    return free.has_value();
}

} // namespace
} // namespace hm

using namespace hm;

bool hm_push_out(const hm_mask* a, const hm_mask* b, hm_point at, int32_t limit, hm_point* out) {
    return push_out(AgainstMask{or_empty(a), or_empty(b)}, at, limit, out);
}

bool hm_map_push_out(const hm_map* map, const hm_mask* mask, hm_point at, int32_t limit, hm_point* out) {
    return against_map(map, mask, [&](const auto& contacts) { return push_out(contacts, at, limit, out); });
}

bool hm_push_out_among(const hm_obstacle* obstacles, size_t count, const hm_mask* body, hm_point at,
                       int32_t limit, hm_point* out) {
    return push_out(AgainstSolids{{{obstacles, count}}, or_empty(body)}, at, limit, out);
}
