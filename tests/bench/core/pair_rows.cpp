// Pairs of sprites, and a crowd of them.
#include "rows.hpp"
#include "workload.hpp"

#include <algorithm>

namespace bench {
namespace {

/// Enough queries that the processor cannot learn their branches by heart.
constexpr size_t pair_queries = 1 << 16;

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
        queries.resize(shapes[0].width < 1024 ? pair_queries : pair_queries / 8);
        std::generate(queries.begin(), queries.end(), [&] { return random_query(); });
    }
    PairQuery random_query() {
        const auto a = static_cast<uint16_t>(random() % shapes.size());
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
MakePairs lazy_pairs(const Pygame* pygame, size_t count, const std::vector<int32_t>& sizes) {
    return [=, made = std::make_shared<std::shared_ptr<Pairs>>()] {
        Random random(2);
        return *made = *made ? *made : std::make_shared<Pairs>(sprite_shapes(random, count, sizes), pygame);
    };
}

/// The same pairs, with the masks taken from a file.
MakePairs loaded_pairs(const MakePairs& make) {
    return [=] {
        auto pairs = std::make_shared<Pairs>(*make());
        hitmask::FileWriter writer;
        writer.add_layer("body");
        writer.add_sheet("shapes");
        for (const Shape& shape : pairs->shapes) {
            writer.add_frame("", std::vector{shape.mask.to_bitmap()});
        }
        pairs->file = std::make_shared<hitmask::File>(hitmask::File::load(writer.bytes()).value());
        for (uint32_t frame = 0; frame < pairs->masks.size(); ++frame) {
            pairs->masks[frame] = pairs->file->mask(0, frame).handle();
        }
        return pairs;
    };
}

/// Teeth in every other column, at odd offsets: the masks interlock everywhere and never touch.
MakePairs comb_pairs(const Pygame* pygame, int32_t size) {
    return [=] {
        Bitmap comb(size, size);
        for (int32_t x = 0; x < size; x += 2) {
            comb.fill({x, 0, 1, size});
        }
        auto pairs = std::make_shared<Pairs>(std::vector<Bitmap>(32, comb), pygame);
        for (PairQuery& query : pairs->queries) {
            query.at.x |= 1;
        }
        return pairs;
    };
}

/// Each of the three is called with two masks of its own kind, an offset and the query's index.
template <class Ours, class Peer, class Plain>
Contest pair_contest(const std::shared_ptr<Pairs>& pairs, Ours ours, Peer peer, Plain plain,
                     size_t effort = 1) {
    const auto batch = [&](const auto* shapes, auto answer) {
        return each_query([pairs, shapes, answer, queries = pairs->queries.data()](size_t index) {
            const PairQuery& query = queries[index];
            return answer(shapes[query.a], shapes[query.b], query.at, index);
        });
    };
    const size_t pixels = pairs->shapes[0].bytes.size();
    return {pairs->queries.size() / effort,
            std::clamp<size_t>((1 << 25) / pixels / effort / effort, 64, 4096),
            batch(pairs->masks.data(), ours), batch(pairs->peers.data(), peer),
            batch(pairs->shapes.data(), plain)};
}

bool plain_overlap(const Shape& a, const Shape& b, Point at, size_t /*index*/ = 0) {
    return plain_area(a, b, at, 1) != 0;
}

Contest overlap_contest(const std::shared_ptr<Pairs>& pairs, const Pygame* pygame) {
    return pair_contest(
        pairs, [](auto a, auto b, Point at, size_t) { return hm_overlap(a, b, at.x, at.y); },
        [=](auto a, auto b, Point at, size_t) { return pygame->overlap(a, b, at.x, at.y) != 0; },
        plain_overlap);
}

Contest area_contest(const std::shared_ptr<Pairs>& pairs, const Pygame* pygame) {
    return pair_contest(
        pairs, [](auto a, auto b, Point at, size_t) { return hm_overlap_area(a, b, at.x, at.y); },
        [=](auto a, auto b, Point at, size_t) { return pygame->overlap_area(a, b, at.x, at.y); },
        [](const Shape& a, const Shape& b, Point at, size_t) { return plain_area(a, b, at); });
}

/// pygame's point is any shared pixel rather than the first, so only whether there is one is compared.
Contest point_contest(const std::shared_ptr<Pairs>& pairs, const Pygame* pygame) {
    return pair_contest(
        pairs, [](auto a, auto b, Point at, size_t) { return hm_overlap_point(a, b, at.x, at.y, &at); },
        [=](auto a, auto b, Point at, size_t) {
            return pygame->overlap_pos(a, b, at.x, at.y, &at.x, &at.y) != 0;
        },
        plain_overlap);
}

/// Each path starts free, and has its middle where the frames overlap.
Contest sweep_contest(const Pairs& standing, const Pygame* pygame) {
    const auto pairs = std::make_shared<Pairs>(standing);
    std::transform(pairs->shapes.begin(), pairs->shapes.end(), pairs->masks.begin(),
                   [](const Shape& shape) { return shape.mask.handle(); });
    for (PairQuery& query : pairs->queries) {
        Point travel{};
        do {
            query = pairs->random_query();
            travel = random_travel(pairs->random);
            query.at = {query.at.x - travel.x / 2, query.at.y - travel.y / 2};
        } while (hm_overlap(pairs->masks[query.a], pairs->masks[query.b], query.at.x, query.at.y));
        pairs->ends.push_back({query.at.x + travel.x, query.at.y + travel.y});
    }
    const Point* ends = pairs->ends.data();
    return pair_contest(
        pairs,
        [=](auto a, auto b, Point from, size_t index) {
            hm_contact contact;
            return hm_sweep(a, b, from, ends[index], &contact) ? name_of(contact.first_hit) : 0;
        },
        [=](auto a, auto b, Point from, size_t index) {
            return first_hit_by_stepping(from, ends[index],
                                         [&](Point at) { return pygame->overlap(a, b, at.x, at.y); });
        },
        [=](const Shape& a, const Shape& b, Point from, size_t index) {
            return first_hit_by_stepping(from, ends[index],
                                         [&](Point at) { return plain_overlap(a, b, at); });
        },
        8);
}

/// 10,000 sprites of 32 pixels in a square world.
class Throng {
public:
    Throng(const std::shared_ptr<Pairs>& pairs, int32_t world) : pairs_(pairs), columns_(world / 32 + 3) {
        Random random(3);
        for (size_t index = 0; index < 10'000; ++index) {
            const Point at{between(random, 0, world - 1), between(random, 0, world - 1)};
            sprites_.push_back(hitmask::sprite(pairs->masks[index % 32], at.x, at.y));
        }
    }

    uint64_t with_crowd() {
        uint64_t sum = 0;
        for (const hitmask::Pair pair : crowd_.find_hits(sprites_)) {
            sum += uint64_t{pair.first} * pair.second + 1;
        }
        return sum;
    }

    /// A plain grid: each sprite is tested against the earlier ones in its own and the eight cells around.
    template <class Overlap>
    uint64_t with_grid(Overlap overlap) {
        last_in_cell_.assign(static_cast<size_t>(columns_) * columns_, -1);
        earlier_.resize(sprites_.size());
        uint64_t sum = 0;
        for (int32_t index = 0; index < std::ssize(sprites_); ++index) {
            const hitmask::Sprite& own = sprites_[index];
            const int32_t cell = (own.y / 32 + 1) * columns_ + own.x / 32 + 1;
            for (int32_t near = 0; near < 9; ++near) {
                for (int32_t other = last_in_cell_[cell + (near / 3 - 1) * columns_ + near % 3 - 1];
                     other >= 0; other = earlier_[other]) {
                    const Point at{sprites_[other].x - own.x, sprites_[other].y - own.y};
                    if (std::abs(at.x) < 32 && std::abs(at.y) < 32 &&
                        overlap(pairs_->shapes[index % 32], pairs_->shapes[other % 32], at)) {
                        sum += static_cast<uint64_t>(index) * other + 1;
                    }
                }
            }
            earlier_[index] = std::exchange(last_in_cell_[cell], index);
        }
        return sum;
    }

private:
    std::shared_ptr<Pairs> pairs_;
    int32_t columns_;
    std::vector<hitmask::Sprite> sprites_;
    hitmask::Crowd crowd_;
    std::vector<int32_t> last_in_cell_;
    std::vector<int32_t> earlier_;
};

Contest crowd_contest(const std::shared_ptr<Pairs>& pairs, int32_t world, const Pygame* pygame) {
    const auto throng = std::make_shared<Throng>(pairs, world);
    const auto peer = [=](const Shape& a, const Shape& b, Point at) {
        return pygame->overlap(a.peer.get(), b.peer.get(), at.x, at.y) != 0;
    };
    const auto plain = [](const Shape& a, const Shape& b, Point at) { return plain_overlap(a, b, at); };
    return {8, 1, each_query([=](size_t) { return throng->with_crowd(); }),
            each_query([=](size_t) { return throng->with_grid(peer); }),
            each_query([=](size_t) { return throng->with_grid(plain); })};
}

} // namespace

void add_pair_rows(std::vector<Row>& rows, const Pygame* pygame) {
    struct Size {
        std::string name;
        MakePairs pairs;
        double overlap, area, point; ///< Targets.
    };
    const auto sized = [&](int32_t size) { return lazy_pairs(pygame, 32, {size}); };
    const Size sizes[] = {{"16 px", sized(16), 3, 3, 1.5},
                          {"32 px", sized(32), 3, 3, 1.5},
                          {"64 px", sized(64), 1.8, 2.5, 1.5},
                          {"128 px", sized(128), 2, 3, 1.5},
                          {"256 px", sized(256), 3.5, 5, 1.5},
                          {"1024 px", sized(1024), 20, 20, 0},
                          {"32 px, loaded", loaded_pairs(sized(32)), 3, 3, 0},
                          {"128 px, loaded", loaded_pairs(sized(128)), 2, 3, 0},
                          {"mixed 16 to 256 px", lazy_pairs(pygame, 160, {16, 32, 64, 128, 256}), 0, 0, 0},
                          {"4096 masks of 32 px", lazy_pairs(pygame, 4096, {32}), 0, 0, 0},
                          {"4096 masks of 128 px", lazy_pairs(pygame, 4096, {128}), 0, 0, 0}};
    for (const Size& size : sizes) {
        rows.push_back(
            {"Overlap, " + size.name, size.overlap, [=] { return overlap_contest(size.pairs(), pygame); }});
    }
    for (const Size& size : sizes) {
        rows.push_back(
            {"Overlap area, " + size.name, size.area, [=] { return area_contest(size.pairs(), pygame); }});
    }
    for (const Size& size : std::span(sizes, 6)) {
        rows.push_back(
            {"First point, " + size.name, size.point, [=] { return point_contest(size.pairs(), pygame); }});
    }
    for (const int32_t size : {16, 32, 64, 128, 256, 1024}) {
        rows.push_back({"Interleaved combs, " + std::to_string(size) + " px", 2,
                        [=] { return overlap_contest(comb_pairs(pygame, size)(), pygame); }});
    }
    for (const Size& size : std::span(sizes + 1, 3)) {
        rows.push_back(
            {"Sweep of a pair, " + size.name, 5, [=] { return sweep_contest(*size.pairs(), pygame); }});
    }
    for (const int32_t world : {4096, 2048}) {
        rows.push_back({"10,000 sprites in " + std::to_string(world) + " px square", 2.5,
                        [=, pairs = sizes[1].pairs] { return crowd_contest(pairs(), world, pygame); }});
    }
}

} // namespace bench
