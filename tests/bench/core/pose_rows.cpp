// Pairs of which the second is flipped or turned about its middle.
#include "pairs.hpp"
#include "rows.hpp"

namespace bench {
namespace {

constexpr size_t turned_queries = 1 << 14;

std::shared_ptr<std::vector<hm_transform>> random_turns(const Pairs& pairs) {
    Random random(6);
    auto turns = std::make_shared<std::vector<hm_transform>>();
    for (const PairQuery& query : std::span(pairs.queries).first(turned_queries)) {
        turns->push_back(random_turn(random, pairs.shapes[query.b]).plain());
    }
    return turns;
}

/// The rival asks the same of masks that were flipped beforehand.
template <class Flipped, class Unflipped>
Contest flipped_contest(const std::shared_ptr<Pairs>& pairs, Flipped flipped, Unflipped unflipped) {
    struct Facing {
        hm_transform transform;
        const hm_mask* built;
    };
    const auto built = std::make_shared<std::vector<hitmask::Mask>>();
    const auto facings = std::make_shared<std::vector<Facing>>();
    for (const Shape& shape : pairs->shapes) {
        const hitmask::Transform flip{.pivot = shape.middle(), .flip = hitmask::Flip::x};
        facings->push_back({flip.plain(), built->emplace_back(shape.mask.transformed(flip).shape).handle()});
    }
    const PairQuery* queries = pairs->queries.data();
    const hm_mask* const* masks = pairs->masks.data();
    const Facing* facing = facings->data();
    return {pairs->queries.size(), 0,
            each_query([pairs, facings, queries, masks, facing, flipped](size_t index) {
                const auto [a, b, at] = queries[index];
                return flipped(masks[a], masks[b], at, &facing[b].transform);
            }),
            each_query([built, queries, masks, facing, unflipped](size_t index) {
                const auto [a, b, at] = queries[index];
                return unflipped(masks[a], facing[b].built, at);
            })};
}

Contest flipped_overlap_contest(const std::shared_ptr<Pairs>& pairs) {
    return flipped_contest(
        pairs,
        [](auto a, auto b, Point at, auto flip) { return hm_overlap_transformed(a, b, at.x, at.y, flip); },
        [](auto a, auto b, Point at) { return hm_overlap(a, b, at.x, at.y); });
}

Contest flipped_area_contest(const std::shared_ptr<Pairs>& pairs) {
    return flipped_contest(
        pairs,
        [](auto a, auto b, Point at, auto flip) {
            return hm_overlap_area_both_transformed(a, b, at.x, at.y, nullptr, flip);
        },
        [](auto a, auto b, Point at) { return hm_overlap_area(a, b, at.x, at.y); });
}

Contest flipped_point_contest(const std::shared_ptr<Pairs>& pairs) {
    return flipped_contest(
        pairs,
        [](auto a, auto b, Point at, auto flip) {
            return hm_overlap_point_both_transformed(a, b, at.x, at.y, nullptr, flip, &at) ? name_of(at) : 0;
        },
        [](auto a, auto b, Point at) { return hm_overlap_point(a, b, at.x, at.y, &at) ? name_of(at) : 0; });
}

/// With `enough` at 1 it asks whether they overlap, and otherwise by how much.
Contest turned_contest(const std::shared_ptr<Pairs>& pairs, int64_t enough) {
    const auto turns = random_turns(*pairs);
    return {turned_queries, 0, each_query([=](size_t index) -> int64_t {
                const auto [a, b, at] = pairs->queries[index];
                const hm_transform* turn = &(*turns)[index];
                return enough == 1
                           ? hm_overlap_transformed(pairs->masks[a], pairs->masks[b], at.x, at.y, turn)
                           : hm_overlap_area_both_transformed(pairs->masks[a], pairs->masks[b], at.x, at.y,
                                                              nullptr, turn);
            }),
            each_query([=](size_t index) {
                const auto [a, b, at] = pairs->queries[index];
                return plain_turned_area(pairs->shapes[a], pairs->shapes[b], at, (*turns)[index], enough);
            })};
}

/// pygame turns a picture and makes a mask of that. It rounds in its own way, so its pixels differ a little.
Contest building_contest(const std::shared_ptr<Pairs>& pairs, const Pygame* pygame) {
    constexpr size_t count = 256;
    const auto turns = random_turns(*pairs);
    std::string jobs = "jobs = []\n";
    std::vector<std::vector<uint32_t>> pictures(count);
    for (size_t index = 0; index < count; ++index) {
        const Shape& shape = pairs->shapes[pairs->queries[index].b];
        pictures[index].resize(shape.bytes.size());
        shape.mask.to_bitmap().to_pixels(pictures[index].data(), static_cast<size_t>(shape.width) * 4,
                                         UINT32_MAX, 0);
        jobs += "jobs.append((" + Pygame::surface_of(pictures[index].data(), shape.width, shape.height) +
                ".copy(), " + std::to_string(-(*turns)[index].degrees) + "))\n";
    }
    if (pygame) {
        pygame->run(jobs);
    }
    return {.queries = count,
            .plain_queries = 0,
            .ours = each_query([=](size_t index) {
                hm_mask* pose = nullptr;
                hm_mask_transformed(pairs->masks[pairs->queries[index].b], &(*turns)[index], &pose, nullptr);
                return hitmask::Mask::adopt(pose).count();
            }),
            .rival =
                [=](size_t) {
                    return pygame->evaluate("sum(pygame.mask.from_surface(pygame.transform.rotate(*job), 0)"
                                            ".get_size()[0] for job in jobs)");
                },
            .rival_agrees = false};
}

} // namespace

void add_pose_rows(std::vector<Row>& rows, const Atlas& atlas, const Pygame* pygame) {
    const MakePairs& pairs = atlas.pairs;
    const auto add_flipped = [&](const std::string& query, Contest (*make)(const std::shared_ptr<Pairs>&)) {
        rows.push_back(
            {"Flipped " + query + ", " + atlas.name, [=] { return make(pairs()); }, "unflipped", false});
    };
    add_flipped("overlap", flipped_overlap_contest);
    add_flipped("area", flipped_area_contest);
    add_flipped("first point", flipped_point_contest);
    rows.push_back(
        {"Turned overlap, " + atlas.name, [=] { return turned_contest(pairs(), 1); }, "plain loop"});
    rows.push_back(
        {"Turned area, " + atlas.name, [=] { return turned_contest(pairs(), INT64_MAX); }, "plain loop"});
    rows.push_back(
        {"Building a turned pose, " + atlas.name, [=] { return building_contest(pairs(), pygame); }});
}

} // namespace bench
