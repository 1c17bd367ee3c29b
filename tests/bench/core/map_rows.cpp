// Sprites against a 4096 x 4096 map, which pygame holds as one large mask.
#include "rows.hpp"
#include "workload.hpp"

namespace bench {
namespace {

constexpr int32_t level_side = 4096;

struct Cave {
    Cave(int32_t tile_size, const Pygame* pygame)
        : map(cave_map(random, tile_size, level_side)), whole(map.to_bitmap(map.extent()), pygame),
          square(Bitmap(32, 32, true), pygame), bodies(make_shapes(sprite_shapes(random, 32, {32}), pygame)) {
    }

    Point anywhere() { return {between(random, 0, level_side - 32), between(random, 0, level_side - 32)}; }
    const Shape& body(size_t index) const { return bodies[index % 32]; }

    Random random{4};
    hitmask::Map map;
    Shape whole;
    Shape square;
    std::vector<Shape> bodies;
    std::vector<Point> starts;
    std::vector<Point> ends;
};

Contest standing_contest(int32_t tile_size, bool rectangle, const Pygame* pygame) {
    const auto cave = std::make_shared<Cave>(tile_size, pygame);
    while (cave->starts.size() < 1 << 16) {
        cave->starts.push_back(cave->anywhere());
    }
    const auto body = [=](size_t index) -> const Shape& {
        return rectangle ? cave->square : cave->body(index);
    };
    const Point* at = cave->starts.data();
    const hm_map* map = cave->map.handle();
    return {cave->starts.size(), 4096, each_query([=](size_t index) {
                return rectangle ? hm_map_overlap_rect(map, {at[index].x, at[index].y, 32, 32})
                                 : hm_map_overlap(map, body(index).mask.handle(), at[index].x, at[index].y);
            }),
            each_query([=](size_t index) {
                return pygame->overlap(cave->whole.peer.get(), body(index).peer.get(), at[index].x,
                                       at[index].y) != 0;
            }),
            each_query([=](size_t index) { return plain_area(cave->whole, body(index), at[index], 1); })};
}

/// Each path starts free.
Contest moving_contest(int32_t tile_size, const Pygame* pygame) {
    const auto cave = std::make_shared<Cave>(tile_size, pygame);
    while (cave->starts.size() < 1 << 13) {
        const Point from = cave->anywhere();
        const Point travel = random_travel(cave->random);
        if (!hitmask::overlap(cave->map, cave->body(cave->starts.size()).mask, from.x, from.y)) {
            cave->starts.push_back(from);
            cave->ends.push_back({from.x + travel.x, from.y + travel.y});
        }
    }
    const auto stepping = [&](auto hits) {
        return each_query([=](size_t index) {
            return first_hit_by_stepping(cave->starts[index], cave->ends[index],
                                         [&](Point at) { return hits(cave->whole, cave->body(index), at); });
        });
    };
    return {cave->starts.size(), 128, each_query([=](size_t index) {
                hm_contact contact;
                return hm_map_sweep(cave->map.handle(), cave->body(index).mask.handle(), cave->starts[index],
                                    cave->ends[index], &contact)
                           ? name_of(contact.first_hit)
                           : 0;
            }),
            stepping(peer_overlap(pygame)), stepping(plain_overlap)};
}

} // namespace

void add_map_rows(std::vector<Row>& rows, const Pygame* pygame) {
    for (const int32_t size : {16, 32}) {
        const std::string map = " on a map, " + std::to_string(size) + " px tiles";
        rows.push_back({"Rectangle" + map, [=] { return standing_contest(size, true, pygame); }});
        rows.push_back({"Sprite" + map, [=] { return standing_contest(size, false, pygame); }});
        rows.push_back({"Sweep" + map, [=] { return moving_contest(size, pygame); }});
    }
}

} // namespace bench
