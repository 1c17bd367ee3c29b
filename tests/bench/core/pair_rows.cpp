// Pairs of sprites.
#include "pairs.hpp"
#include "rows.hpp"

#include <array>

namespace bench {
namespace {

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
    return {pairs->queries.size() / effort / (pixels < 1 << 20 ? 1 : 8),
            std::clamp<size_t>((1 << 25) / pixels / effort / effort, 64, 4096),
            batch(pairs->masks.data(), ours), batch(pairs->peers.data(), peer),
            batch(pairs->shapes.data(), plain)};
}

Contest overlap_contest(const std::shared_ptr<Pairs>& pairs, const Pygame* pygame) {
    return pair_contest(
        pairs, [](auto a, auto b, Point at, size_t) { return hm_overlap(a, b, at.x, at.y); },
        [=](auto a, auto b, Point at, size_t) { return pygame->overlap(a, b, at.x, at.y) != 0; },
        [](const Shape& a, const Shape& b, Point at, size_t) { return plain_overlap(a, b, at); });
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
        [](const Shape& a, const Shape& b, Point at, size_t) { return plain_overlap(a, b, at); });
}

/// Each path starts free, and has its middle where the frames overlap.
Contest sweep_contest(const Pairs& standing, const Pygame* pygame) {
    // The copy's masks are still those of the original, which outlives it.
    const auto pairs = std::make_shared<Pairs>(standing);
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

/// A batch from ask(count, hits), which fills in all the answers at once.
template <class Ask>
Batch all_at_once(Ask ask) {
    return [ask, hits = std::make_shared<std::array<bool, pair_queries>>()](size_t count) {
        ask(count, hits->data());
        return each_query([&](size_t index) { return (*hits)[index]; })(count);
    };
}

Contest many_pairs_contest(const std::shared_ptr<Pairs>& pairs, const Pygame* pygame) {
    std::vector<hm_pair_test> tests;
    for (const PairQuery& query : pairs->queries) {
        tests.push_back(
            hitmask::pair_test(pairs->masks[query.a], pairs->masks[query.b], query.at.x, query.at.y));
    }
    Contest contest = overlap_contest(pairs, pygame);
    contest.ours =
        all_at_once([tests](size_t count, bool* hits) { hm_overlap_pairs(tests.data(), count, hits); });
    return contest;
}

/// Each sprite in turn against 256 others, all of whose frames overlap its own.
Contest one_against_many_contest(const Pairs& standing, const Pygame* pygame) {
    static constexpr size_t many = 256;
    const auto pairs = std::make_shared<Pairs>(standing);
    std::vector<hm_sprite> others;
    for (size_t index = 0; index < pair_queries; ++index) {
        const PairQuery query = pairs->queries[index] = pairs->random_query(standing.queries[index / many].a);
        others.push_back(hitmask::sprite(pairs->masks[query.b], query.at.x, query.at.y));
    }
    Contest contest = overlap_contest(pairs, pygame);
    contest.ours = all_at_once([pairs, others](size_t count, bool* hits) {
        for (size_t first = 0; first < count; first += many) {
            const hm_sprite one = hitmask::sprite(pairs->masks[pairs->queries[first].a], 0, 0);
            hm_overlap_sprites(&one, &others[first], std::min(many, count - first), hits + first);
        }
    });
    return contest;
}

} // namespace

void add_atlas_rows(std::vector<Row>& rows, const Atlas& atlas, const Pygame* pygame) {
    const MakePairs& pairs = atlas.pairs;
    rows.push_back({"Overlap, " + atlas.name, [=] { return overlap_contest(pairs(), pygame); }});
    rows.push_back(
        {"Many pairs in one call, " + atlas.name, [=] { return many_pairs_contest(pairs(), pygame); }});
    rows.push_back(
        {"One against many, " + atlas.name, [=] { return one_against_many_contest(*pairs(), pygame); }});
    rows.push_back({"Overlap area, " + atlas.name, [=] { return area_contest(pairs(), pygame); }});
    rows.push_back({"First point, " + atlas.name, [=] { return point_contest(pairs(), pygame); }});
    rows.push_back({"Sweep of a pair, " + atlas.name, [=] { return sweep_contest(*pairs(), pygame); }});
}

void add_equal_size_rows(std::vector<Row>& rows, const Pygame* pygame) {
    constexpr int32_t sides[] = {16, 32, 64, 128, 256, 1024};
    std::vector<Atlas> sizes;
    for (const int32_t side : sides) {
        sizes.push_back({std::to_string(side) + " px", equal_pairs(pygame, side)});
    }
    sizes.push_back({"4096 masks of 32 px", equal_pairs(pygame, 32, 4096)});
    sizes.push_back({"4096 masks of 128 px", equal_pairs(pygame, 128, 4096)});
    for (const Atlas& size : sizes) {
        rows.push_back({"Overlap, " + size.name, [=] { return overlap_contest(size.pairs(), pygame); }});
    }
    for (const Atlas& size : sizes) {
        rows.push_back({"Overlap area, " + size.name, [=] { return area_contest(size.pairs(), pygame); }});
    }
    for (const Atlas& size : std::span(sizes).first(std::size(sides))) {
        rows.push_back({"First point, " + size.name, [=] { return point_contest(size.pairs(), pygame); }});
    }
    for (const int32_t side : sides) {
        rows.push_back({"Interleaved combs, " + std::to_string(side) + " px",
                        [=] { return overlap_contest(comb_pairs(pygame, side)(), pygame); }});
    }
    for (const Atlas& size : std::span(sizes).subspan(1, 3)) {
        rows.push_back(
            {"Sweep of a pair, " + size.name, [=] { return sweep_contest(*size.pairs(), pygame); }});
    }
}

} // namespace bench
