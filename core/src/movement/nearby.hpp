// A map's pixels around a body that makes a short move, read once. Such a move tests about ten positions and
// then wants pixels and a normal, and each of those would otherwise join the same cells again.
#pragma once

#include "movement/contacts.hpp"

namespace hm {

/// Answers as AgainstMap does. What lies outside the pixels that it has read, it asks of the map.
class Nearby {
public:
    static bool suits(const AgainstMap& contacts, const Path& path) {
        return contacts.body.size_class == size_small && contacts.body.count > 0 &&
               holds_body_at(start + path.travel()) &&
               contacts.obstacle.windowed.contains(area_around(path.from()));
    }

    Nearby(const AgainstMap& contacts, Place from)
        : contacts_(contacts), body_rows_(contacts.body.strip(0)), area_(area_around(from)) {
        const hm_point corner = area_.corner().point();
        Window left;
        Window right;
        kernels().read_window(*contacts.obstacle.cells, corner.x, corner.y, height, left);
        kernels().read_window(*contacts.obstacle.cells, corner.x + small_side, corner.y, height, right);
        for (int32_t row = 0; row < height; ++row) {
            rows_[row] = left.rows[row] | Word{right.rows[row]} << small_side;
        }
    }

    bool hits(Place at) const {
        if (at == latest_hit_) {
            return true;
        }
        const Place offset = at - area_.corner();
        if (!holds_body_at(offset)) {
            return contacts_.hits(at);
        }
        // Empty rows follow a mask's last, so whole blocks can be tested.
        Word shared = shared_in_rows<block_rows>(0, offset);
        if (contacts_.body.height > block_rows) {
            shared |= shared_in_rows<block_rows>(block_rows, offset);
        }
        if (shared == 0) {
            return false;
        }
        latest_hit_ = at;
        return true;
    }

    Place pixel(Place at) const {
        const Place offset = at - area_.corner();
        if (!holds_body_at(offset)) {
            return contacts_.pixel(at);
        }
        // A binary search with no branch, since which row comes first is hard to predict.
        int64_t row = shared_in_rows<16>(0, offset) == 0 ? 16 : 0;
        row += 8 * int64_t{shared_in_rows<8>(row, offset) == 0};
        row += 4 * int64_t{shared_in_rows<4>(row, offset) == 0};
        row += 2 * int64_t{shared_in_rows<2>(row, offset) == 0};
        row += int64_t{shared_in_rows<1>(row, offset) == 0};
        return at + Place{std::countr_zero(shared_in_rows<1>(row, offset)), row};
    }

    std::optional<int64_t> first_hit(const Path& path, Steps steps) const {
        Walker walker = path.walker(steps.first);
        for (int64_t step = steps.first; step <= steps.last; ++step, walker.advance()) {
            if (hits(walker.at)) {
                return step;
            }
        }
        return std::nullopt;
    }

    hm_vector ground_normal(Place ground) const {
        const Box around = Box::at(ground, 1, 1).grown(Surroundings::reach);
        if (!area_.contains(around)) {
            return contacts_.ground_normal(ground);
        }
        const Place offset = around.corner() - area_.corner();
        Surroundings surroundings;
        for (int64_t row = 0; row < Surroundings::side; ++row) {
            surroundings.rows[row] = static_cast<uint32_t>(row_at(row, offset));
        }
        return surface_normal(surroundings, {0, 1});
    }

private:
    static constexpr int32_t width = 64;
    /// One row more would take another row of 16 px cells.
    static constexpr int32_t height = 48;
    /// Where the body starts. Most of the spare rows lie under it, for the ground's normal.
    static constexpr Place start{16, 6};

    static Box area_around(Place from) { return Box::at(from - start, width, height); }
    static bool holds_body_at(Place offset) {
        return static_cast<uint64_t>(offset.x) <= width - small_side &&
               static_cast<uint64_t>(offset.y) <= height - small_side;
    }
    Word row_at(int64_t row, Place offset) const { return rows_[offset.y + row] >> offset.x; }
    template <int64_t Count>
    HM_INLINE Word shared_in_rows(int64_t first, Place offset) const {
        Word shared = 0;
        HM_KEEP_LOOP
        for (int64_t row = 0; row < Count; ++row) {
            shared |= row_at(first + row, offset) & body_rows_[first + row];
        }
        return shared;
    }

    AgainstMap contacts_;
    const Word* body_rows_;
    Box area_;
    Word rows_[height];
    /// The ground under a body is asked about several times in a row.
    mutable Place latest_hit_{endless, endless};
};

} // namespace hm
