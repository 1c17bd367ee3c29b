// All hits among many sprites. The world is cut into horizontal bands; in each, sprites are sorted by x, so a
// sprite's neighbours follow it directly.
#include "kernels/kernels.hpp"

#include <numeric>
#include <span>

namespace hm {

/// A sprite in one of the bands that it reaches into.
struct BandEntry {
    uint64_t key; ///< The band, then the left edge.
    uint32_t sprite;
    uint16_t width;
    int8_t first_row; ///< In the band; -1 if it starts in an earlier one.
    int8_t last_row;
};

/// How the keys of one search are made.
struct Bands {
    Place origin;
    int band_shift;
    int x_bits;
    int key_bits;
};

} // namespace hm

struct hm_crowd : hm::Allocated {
    hm::List<hm::BandEntry> entries, spare_entries;
    hm::List<hm_pair> pairs, spare_pairs;
};

namespace hm {
namespace {

int bits_for(int64_t value) {
    return static_cast<int>(std::bit_width(static_cast<uint64_t>(value)));
}

/// A stable radix sort by the lowest `bits` bits of key_of(item).
template <class Item, class KeyOf>
void sort_by_key(List<Item>& items, List<Item>& spare, int bits, KeyOf key_of) {
    const int widest = items.size() < 512 ? 6 : 11;
    const int passes = (bits + widest - 1) / widest;
    spare.resize(items.size());
    for (int pass = 0; pass < passes; ++pass) {
        const int width = (bits + passes - 1) / passes;
        const auto digit = [&](const Item& item) { return key_of(item) >> pass * width & low_bits(width); };
        size_t starts[1 << 11];
        std::fill_n(starts, 1 << width, 0);
        for (const Item& item : items) {
            ++starts[digit(item)];
        }
        std::exclusive_scan(starts, starts + (1 << width), starts, size_t{0});
        for (const Item& item : items) {
            spare[starts[digit(item)]++] = item;
        }
        items.swap(spare);
    }
}

bool takes_part(const hm_sprite& sprite) {
    return sprite.mask && sprite.mask->count > 0;
}

Box bounds_of(const hm_sprite& sprite) {
    return sprite.mask->bounds() + Place{sprite.x, sprite.y};
}

Bands plan_bands(std::span<const hm_sprite> sprites) {
    Box world;
    int64_t heights = 0;
    int64_t count = 0;
    for (const hm_sprite& sprite : sprites) {
        if (takes_part(sprite)) {
            world = world | bounds_of(sprite);
            heights += sprite.mask->height;
            ++count;
        }
    }
    // One to two times the mean height: few sprites lie in many bands, and few in a band are far apart.
    const int band_shift = std::clamp(bits_for(heights / std::max<int64_t>(count, 1)), 4, 7);
    const int x_bits = bits_for(world.width());
    return {world.corner(), band_shift, x_bits, x_bits + bits_for(world.height() >> band_shift)};
}

void sort_into_bands(hm_crowd& crowd, std::span<const hm_sprite> sprites) {
    const Bands bands = plan_bands(sprites);
    crowd.entries.clear();
    for (uint32_t index = 0; index < sprites.size(); ++index) {
        if (!takes_part(sprites[index])) {
            continue;
        }
        const Box box = bounds_of(sprites[index]) - bands.origin;
        for (int64_t band = box.top >> bands.band_shift; band << bands.band_shift < box.bottom; ++band) {
            const auto row = [&](int64_t y) {
                return static_cast<int8_t>(std::clamp<int64_t>(y - (band << bands.band_shift), -1, INT8_MAX));
            };
            BandEntry& entry = crowd.entries.emplace_back();
            entry.key = static_cast<uint64_t>(band << bands.x_bits | box.left);
            entry.sprite = index;
            entry.width = static_cast<uint16_t>(box.width());
            entry.first_row = row(box.top);
            entry.last_row = row(box.bottom - 1);
        }
    }
    sort_by_key(crowd.entries, crowd.spare_entries, bands.key_bits,
                [](const BandEntry& entry) { return entry.key; });
}

/// Keeps the candidates that hit.
void add_hits(hm_crowd& crowd, std::span<const hm_sprite> sprites, std::span<hm_pair> candidates) {
    const auto overlap = kernels().overlap;
    hm_pair* kept = candidates.data();
    for (const hm_pair pair : candidates) {
        const hm_sprite& a = sprites[pair.first];
        const hm_sprite& b = sprites[pair.second];
        const uint32_t first = std::min(pair.first, pair.second);
        *kept = {first, pair.first ^ pair.second ^ first};
        kept += ((a.hits & b.groups) | (b.hits & a.groups)) != 0 &&
                        overlap(*a.mask, *b.mask, b.x - a.x, b.y - a.y)
                    ? 1
                    : 0;
    }
    crowd.pairs.insert(crowd.pairs.end(), candidates.data(), kept);
}

// Every candidate is written down and only then counted or not, since a branch on it could not be predicted.
void find_hits(hm_crowd& crowd, std::span<const hm_sprite> sprites) {
    constexpr size_t at_a_time = 4;
    sort_into_bands(crowd, sprites);
    const size_t entry_count = crowd.entries.size();
    crowd.entries.resize(entry_count + at_a_time, {UINT64_MAX, 0, 0, 0, 0});
    crowd.pairs.clear();
    std::array<hm_pair, 1024> candidates;
    size_t count = 0;
    for (const BandEntry& listed : std::span(crowd.entries).first(entry_count)) {
        const BandEntry entry = listed;
        const uint64_t end = entry.key + entry.width;
        const BandEntry* next = &listed + 1;
        do {
            for (const BandEntry& other : std::span(next, at_a_time)) {
                // Two sprites that share several bands are tested in the first of them.
                const int32_t room = (entry.first_row & other.first_row) |
                                     (entry.last_row - other.first_row) | (other.last_row - entry.first_row);
                candidates[count] = {entry.sprite, other.sprite};
                count += size_t{other.key < end} & size_t{room >= 0};
            }
            if (count + at_a_time > candidates.size()) {
                add_hits(crowd, sprites, {candidates.data(), std::exchange(count, 0)});
            }
            next += at_a_time;
        } while (next[-1].key < end);
    }
    add_hits(crowd, sprites, {candidates.data(), count});
    const int index_bits = bits_for(static_cast<int64_t>(sprites.size()));
    sort_by_key(crowd.pairs, crowd.spare_pairs, 2 * index_bits,
                [&](const hm_pair& pair) { return uint64_t{pair.first} << index_bits | pair.second; });
}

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
    store<const hm_pair*>(out, nullptr);
    store<size_t>(pair_count, 0);
    return guard([&] {
        require(crowd && out && pair_count && (sprites || sprite_count == 0));
        require(sprite_count <= INT32_MAX, HM_ERROR_TOO_LARGE);
        find_hits(*crowd, {sprites, sprite_count});
        *out = crowd->pairs.data();
        *pair_count = crowd->pairs.size();
    });
}
