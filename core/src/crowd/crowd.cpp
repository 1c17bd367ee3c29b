// All hits among many sprites, by sweep and prune. The world is cut into horizontal bands; in each, sprites
// are sorted by their left edges, so all that can hit a sprite and come after it follow it directly.
#include "crowd/filters.hpp"
#include "crowd/radix_sort.hpp"
#include "pose/posed_mask.hpp"

#include <span>

namespace hm {

/// A sprite that has solid pixels, and that some sprite cares about.
struct Member {
    Box bounds;
    uint32_t sprite;
};

/// A member in one of the bands that it reaches into.
struct BandEntry {
    uint64_t key; ///< The band, then the left edge.
    uint32_t sprite;
    uint16_t width;
    int8_t first_row; ///< In the band; -1 if it starts in an earlier one.
    int8_t last_row;
};

} // namespace hm

struct hm_crowd : hm::Allocated {
    hm::List<hm::Member> members;
    hm::List<hm::BandEntry> entries, spare_entries;
    hm::List<hm::Filter> filters; ///< One for each entry.
    hm::FilterTree tree;          ///< Of those, once a pile of sprites has called for it.
    hm::List<hm_pair> pairs, spare_pairs;
};

namespace hm {
namespace {

class CrowdSearch {
public:
    CrowdSearch(hm_crowd& crowd, std::span<const hm_sprite> sprites, const hm_transform* const* transforms)
        : crowd_(crowd), sprites_(sprites), transforms_(transforms) {}

    void run() {
        find_members();
        sort_into_bands();
        crowd_.pairs.clear();
        sweep();
        const int index_bits = bits_for(std::ssize(sprites_));
        sort_by_key(crowd_.pairs, crowd_.spare_pairs, 2 * index_bits,
                    [=](const hm_pair& pair) { return uint64_t{pair.first} << index_bits | pair.second; });
    }

private:
    /// Neighbours are looked at so many at a time, with no branch between them.
    static constexpr size_t at_a_time = 4;
    /// After so many neighbours in a row that a sprite does not want, the tree finds the next that it does.
    static constexpr size_t patience = 32;

    const hm_transform* transform_of(uint32_t sprite) const {
        return transforms_ ? transforms_[sprite] : nullptr;
    }
    PosedMask pose_of(uint32_t index) const {
        const hm_sprite& sprite = sprites_[index];
        return {*sprite.mask, transform_of(index), {sprite.x, sprite.y}};
    }

    void find_members() {
        Filter everyone;
        for (const hm_sprite& sprite : sprites_) {
            everyone.join(Filter(sprite));
        }
        crowd_.members.resize(sprites_.size());
        Member* next = crowd_.members.data();
        for (uint32_t index = 0; index < sprites_.size(); ++index) {
            const hm_sprite& sprite = sprites_[index];
            if (sprite.mask && Filter(sprite).wants(everyone)) {
                const Box bounds = transform_of(index) ? pose_of(index).bounds()
                                                       : sprite.mask->bounds() + Place{sprite.x, sprite.y};
                *next = {bounds, index};
                next += bounds.empty() ? 0 : 1;
            }
        }
        members_ = {crowd_.members.data(), next};
    }

    /// Bands are at least the members' mean height, so that few lie in many. In a sparse world they are up to
    /// four times that, as long as a member has only a neighbour or two in its band: looking at those is
    /// free.
    int band_shift_for(const Box& world, int64_t widths, int64_t heights) const {
        const int lowest = bits_for(heights / std::max<int64_t>(std::ssize(members_), 1));
        const int sparse = bits_for(world.width() / std::max<int64_t>(widths / 1024, 1) *
                                    std::min<int64_t>(world.height(), 1 << 20) / 1024);
        return std::clamp(std::clamp(sparse, lowest, lowest + 2), 4, 7);
    }

    void sort_into_bands() {
        Box world = members_.empty() ? Box{} : members_[0].bounds;
        int64_t widths = 0;
        int64_t heights = 0;
        for (const auto& [bounds, sprite] : members_) {
            world = {std::min(world.left, bounds.left), std::min(world.top, bounds.top),
                     std::max(world.right, bounds.right), std::max(world.bottom, bounds.bottom)};
            widths += bounds.width();
            heights += bounds.height();
        }
        const int band_shift = band_shift_for(world, widths, heights);
        const int x_bits = bits_for(world.width());

        // Most sprites lie in one band or two, and which is a toss of a coin. So two entries are always
        // written.
        List<BandEntry>& entries = crowd_.entries;
        entries.resize(static_cast<size_t>(heights >> band_shift) + 2 * members_.size());
        BandEntry* next = entries.data();
        for (const Member& member : members_) {
            const Box box = member.bounds - world.corner();
            const auto entry_in = [&](int64_t band) {
                const int64_t top = band << band_shift;
                return BandEntry{.key = static_cast<uint64_t>(band << x_bits | box.left),
                                 .sprite = member.sprite,
                                 .width = static_cast<uint16_t>(box.width()),
                                 .first_row = static_cast<int8_t>(std::max<int64_t>(box.top - top, -1)),
                                 .last_row =
                                     static_cast<int8_t>(std::min<int64_t>(box.bottom - 1 - top, INT8_MAX))};
            };
            const int64_t first = box.top >> band_shift;
            const int64_t count = ((box.bottom - 1) >> band_shift) + 1 - first;
            next[0] = entry_in(first);
            next[1] = entry_in(first + 1);
            for (int64_t more = 2; more < count; ++more) {
                next[more] = entry_in(first + more);
            }
            next += count;
        }
        entries.resize(static_cast<size_t>(next - entries.data()));
        sort_by_key(entries, crowd_.spare_entries, x_bits + bits_for(world.height() >> band_shift),
                    [](const BandEntry& entry) { return entry.key; });
    }

    // Every candidate is written down and only then counted or not, since a branch on it could not be
    // predicted.
    void sweep() {
        const size_t entry_count = crowd_.entries.size();
        crowd_.entries.resize(entry_count + at_a_time, {UINT64_MAX, 0, 0, 0, 0});
        crowd_.filters.resize(entry_count + at_a_time);
        crowd_.tree.clear();
        const BandEntry* entries = crowd_.entries.data();
        Filter* filters = crowd_.filters.data();
        for (size_t index = 0; index < entry_count; ++index) {
            filters[index] = Filter(sprites_[entries[index].sprite]);
        }

        hm_pair candidates[batch_size];
        size_t count = 0;
        for (size_t index = 0; index < entry_count; ++index) {
            const BandEntry entry = entries[index];
            const Filter filter = filters[index];
            const uint64_t end = entry.key + entry.width;
            size_t next = index + 1;
            size_t skip_at = next + patience;
            do {
                for (const size_t last = next + at_a_time; next < last; ++next) {
                    const BandEntry& other = entries[next];
                    // Two sprites that share several bands are tested in the first of them.
                    const int32_t room = (entry.first_row & other.first_row) |
                                         (entry.last_row - other.first_row) |
                                         (other.last_row - entry.first_row);
                    candidates[count] = {entry.sprite, other.sprite};
                    count +=
                        size_t{filter.wants(filters[next])} & size_t{other.key < end} & size_t{room >= 0};
                }
                if (count + at_a_time > batch_size) {
                    add_hits({candidates, std::exchange(count, 0)});
                }
                next = std::min(next, entry_count);
                if (next >= skip_at) {
                    next = next_wanted(filter, next, entry_count);
                    skip_at = next + patience;
                }
            } while (entries[next].key < end);
        }
        add_hits({candidates, count});
    }

    size_t next_wanted(Filter filter, size_t first, size_t entry_count) {
        if (crowd_.tree.empty()) {
            crowd_.tree.build(entry_count, [&](size_t index) { return crowd_.filters[index]; });
        }
        return crowd_.tree.next_wanted(filter, first);
    }

    /// Keeps the candidates that hit.
    void add_hits(std::span<hm_pair> candidates) {
        const auto plain_end = !transforms_
                                   ? candidates.end()
                                   : std::partition(candidates.begin(), candidates.end(), [&](hm_pair pair) {
                                         return !transforms_[pair.first] && !transforms_[pair.second];
                                     });
        const auto plain_count = static_cast<size_t>(plain_end - candidates.begin());
        hm_pair_test tests[batch_size];
        for (size_t index = 0; index < plain_count; ++index) {
            const hm_sprite& a = sprites_[candidates[index].first];
            const hm_sprite& b = sprites_[candidates[index].second];
            tests[index] = {sizeof(hm_pair_test), b.x - a.x, b.y - a.y, a.mask, b.mask};
        }
        Word hits = kernels().overlap_pairs(
            {reinterpret_cast<const std::byte*>(tests), sizeof(hm_pair_test), plain_count});
        for (size_t index = plain_count; index < candidates.size(); ++index) {
            hits |= Word{poses_overlap(pose_of(candidates[index].first), pose_of(candidates[index].second))}
                    << index;
        }

        hm_pair* kept = candidates.data();
        for (; hits != 0; hits &= hits - 1) {
            const hm_pair pair = candidates[static_cast<size_t>(std::countr_zero(hits))];
            const uint32_t first = std::min(pair.first, pair.second);
            *kept++ = {first, pair.first ^ pair.second ^ first};
        }
        crowd_.pairs.insert(crowd_.pairs.end(), candidates.data(), kept);
    }

    hm_crowd& crowd_;
    std::span<const hm_sprite> sprites_;
    const hm_transform* const* transforms_;
    std::span<const Member> members_;
};

} // namespace
} // namespace hm

using namespace hm;

hm_status hm_crowd_create(hm_crowd** out) {
    return produce(out, [] { return std::make_unique<hm_crowd>(); });
}

void hm_crowd_free(hm_crowd* crowd) {
    delete crowd;
}

hm_status hm_crowd_find_hits(hm_crowd* crowd, const hm_sprite* sprites, size_t sprite_count,
                             const hm_pair** out, size_t* pair_count) {
    return hm_crowd_find_hits_transformed(crowd, sprites, nullptr, sprite_count, out, pair_count);
}

hm_status hm_crowd_find_hits_transformed(hm_crowd* crowd, const hm_sprite* sprites,
                                         const hm_transform* const* transforms, size_t sprite_count,
                                         const hm_pair** out, size_t* pair_count) {
    store<const hm_pair*>(out, nullptr);
    store<size_t>(pair_count, 0);
    return guard([&] {
        require(crowd && out && pair_count && (sprites || sprite_count == 0));
        require(sprite_count <= INT32_MAX, HM_ERROR_TOO_LARGE);
        CrowdSearch(*crowd, {sprites, sprite_count}, transforms).run();
        *out = crowd->pairs.data();
        *pair_count = crowd->pairs.size();
    });
}
