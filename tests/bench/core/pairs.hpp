// Sets of masks, and random queries on pairs of them.
#pragma once

#include "workload.hpp"

#include <algorithm>
#include <functional>

namespace bench {

/// Enough queries that the processor cannot learn their branches by heart.
inline constexpr size_t pair_queries = 1 << 16;

struct PairQuery {
    uint16_t a;
    uint16_t b;
    Point at;
};

/// Random pairs at random offsets where the frames overlap.
struct Pairs {
    Pairs(const std::vector<Bitmap>& bitmaps, const Pygame* pygame) : shapes(make_shapes(bitmaps, pygame)) {
        for (const Shape& shape : shapes) {
            masks.push_back(shape.mask.handle());
            peers.push_back(shape.peer.get());
        }
        queries.resize(pair_queries);
        std::generate(queries.begin(), queries.end(), [&] { return random_query(); });
    }
    PairQuery random_query() { return random_query(static_cast<uint16_t>(random() % shapes.size())); }
    PairQuery random_query(uint16_t a) {
        const auto b = static_cast<uint16_t>(random() % shapes.size());
        return {a,
                b,
                {between(random, 1 - shapes[b].width, shapes[a].width - 1),
                 between(random, 1 - shapes[b].height, shapes[a].height - 1)}};
    }

    Random random{1};
    std::vector<Shape> shapes;
    std::vector<const hm_mask*> masks;
    std::vector<const PygameMask*> peers;
    std::vector<PairQuery> queries;
    std::vector<Point> ends;             ///< For sweeps.
    std::shared_ptr<hitmask::File> file; ///< If the masks were loaded.
};

using MakePairs = std::function<std::shared_ptr<Pairs>()>;

/// Makes them on first use, so that rows can share them and rows that are filtered out cost nothing.
MakePairs lazy_pairs(const Pygame* pygame, std::function<std::vector<Bitmap>()> draw);
/// Figures, blobs and rings, all of one size.
MakePairs equal_pairs(const Pygame* pygame, int32_t size, size_t count = 32);
/// The same pairs, with the masks taken from a file.
MakePairs loaded_pairs(const MakePairs& make);

/// Sprites of all sizes.
struct Atlas {
    std::string name;
    MakePairs pairs;
};

Atlas drawn_atlas(const Pygame* pygame);
/// The first layer of every frame that has solid pixels. It throws if the file does not load, or has none.
Atlas atlas_from_file(const std::string& path, const Pygame* pygame);

} // namespace bench
