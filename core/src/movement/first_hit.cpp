// The first step of a path at which a body hits an obstacle. Octagons say at which steps a mask, or each cell
// of a map, is near enough to matter, and only those steps are tested. A long path is first halved, and a
// half whose swept box is empty is dropped.
#include "movement/contacts.hpp"

namespace hm {
namespace {

using Hit = std::optional<int64_t>;

Box swept_by(const hm_mask& body, const Path& path, Steps steps) {
    return body.bounds().swept(Box::spanning(path.at(steps.first), path.at(steps.last)));
}

template <class Search>
Hit in_halves(Steps steps, Search search) {
    const int64_t middle = (steps.first + steps.last) / 2;
    const Hit hit = search(Steps{steps.first, middle});
    return hit ? hit : search(Steps{middle + 1, steps.last});
}

/// A sweep against a map as sweeps against its cells, the soonest first. A cell that the body cannot reach
/// before the best hit so far is never looked into.
class CellSweep {
public:
    static constexpr int64_t most_cells = 256;
    /// Over more, a diagonal path's box holds too many cells that the body never comes near.
    static constexpr int64_t most_steps = 128;

    /// The range holds every cell that the body can touch.
    CellSweep(const AgainstMap& contacts, const Path& path, Steps steps, const Box& range)
        : cells_(*contacts.obstacle.cells), body_(contacts.body), path_(path), steps_(steps) {
        assert(steps.count() <= most_steps && range.width() * range.height() <= most_cells);
        const Walker start = path.walker(steps.first);
        const Approach<float> approach(body_.octagon, start, steps.count());
        start_ = start.at;
        // Each is written down and only then counted or not, since a branch on it could not be predicted.
        for (size_t index = 0, filled = list_filled_cells(range); index < filled; ++index) {
            Candidate& cell = candidates_[index];
            const Steps near = approach.clip(cells_.palette[cell.slot].octagon, {cell.x, cell.y});
            cell.end = static_cast<int32_t>(near.last + 1);
            order_[count_] = static_cast<int32_t>(near.first * most_cells) + static_cast<int32_t>(index);
            count_ += near.count() > 0 ? 1 : 0;
        }
    }

    Hit first_hit() {
        int64_t best = steps_.count();
        for (int32_t next = soonest_after(-1); next / most_cells < best; next = soonest_after(next)) {
            const Candidate& cell = candidates_[next % most_cells];
            const int64_t first = next / most_cells;
            const int64_t count = std::min<int64_t>(cell.end, best) - first;
            Walker walker = path_.walker(steps_.first + first);
            walker.at = walker.at - start_ - Place{cell.x, cell.y};
            const int64_t free = kernels().free_steps(cells_.palette[cell.slot], body_, walker, count);
            best = free < count ? first + free : best;
        }
        return steps_.after(best);
    }

private:
    /// Its corner counts from the body's first position, and its steps from the first step.
    struct Candidate {
        uint32_t slot;
        int32_t x;
        int32_t y;
        int32_t end; ///< The step at which the body has passed it.
    };

    size_t list_filled_cells(const Box& range) {
        const hm_point first = (cells_.corner_of(range.corner()) - start_).point();
        const hm_map_layout layout = cells_.layout;
        size_t filled = 0;
        for (int32_t row = 0; row < range.height(); ++row) {
            const uint32_t* slots = &cells_.slots[cells_.index_of({range.left, range.top + row})];
            for (int32_t column = 0; column < range.width(); ++column) {
                const uint32_t slot = slots[column];
                candidates_[filled] = {slot, first.x + column * layout.cell_width,
                                       first.y + row * layout.cell_height, 0};
                filled += slot != 0 ? 1 : 0;
            }
        }
        return filled;
    }

    /// Most sweeps end at the first or second cell, so sorting them all would not pay.
    int32_t soonest_after(int32_t done) const {
        int32_t soonest = INT32_MAX;
        for (size_t index = 0; index < count_; ++index) {
            soonest = std::min(soonest, order_[index] | ((order_[index] - done - 1) >> 31 & INT32_MAX));
        }
        return soonest;
    }

    const Cells& cells_;
    const hm_mask& body_;
    const Path& path_;
    Steps steps_;
    Place start_;
    size_t count_ = 0;
    Candidate candidates_[most_cells];
    int32_t order_[most_cells]; ///< The first step that can hit a candidate, with its index below that.
};

Hit step_through(const AgainstMap& contacts, const Path& path, Steps steps) {
    Walker walker = path.walker(steps.first);
    for (int64_t step = steps.first; step <= steps.last; ++step, walker.advance()) {
        if (contacts.hits(walker.at)) {
            return step;
        }
    }
    return std::nullopt;
}

Hit search_map(const AgainstMap& contacts, const Path& path, Steps steps) {
    const hm_map& map = contacts.obstacle;
    const Box swept = swept_by(contacts.body, path, steps);
    if (steps.count() <= CellSweep::most_steps && map.plain.contains(swept)) {
        const Box inside = swept & map.cells->bounds;
        if (inside.empty()) {
            return std::nullopt;
        }
        const Box range = map.cells->cells_under(inside);
        if (range.width() * range.height() <= CellSweep::most_cells) {
            return CellSweep(contacts, path, steps, range).first_hit();
        }
    }
    if (steps.count() <= 8) {
        return step_through(contacts, path, steps);
    }
    if (!touches(map, swept)) {
        return std::nullopt;
    }
    return in_halves(steps, [&](Steps half) { return search_map(contacts, path, half); });
}

} // namespace

Hit AgainstMask::first_hit_in_halves(const Path& path, Steps steps) const {
    if (!touches(obstacle, swept_by(body, path, steps))) {
        return std::nullopt;
    }
    return in_halves(steps, [&](Steps half) { return first_hit_nearby(path, half); });
}

// In stretches of doubling length, so that the time follows how far the hit is, and not how far the goal.
Hit AgainstMap::first_hit(const Path& path, Steps steps) const {
    for (int64_t length = CellSweep::most_steps; body.count > 0 && steps.count() > 0; length *= 2) {
        if (const Hit hit =
                search_map(*this, path, {steps.first, std::min(steps.first + length - 1, steps.last)})) {
            return hit;
        }
        steps.first += length;
    }
    return std::nullopt;
}

} // namespace hm
