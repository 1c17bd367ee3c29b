// Sprites against a 4096 x 4096 map, which pygame holds as one large mask.
#include "rows.hpp"
#include "workload.hpp"

#include <cmath>

namespace bench {
namespace {

constexpr int32_t level_side = 4096;

/// Caves: solid rock with rough tiles along its edge, and a few props in the open.
hitmask::Map cave_map(Random& random, int32_t tile_size) {
    std::vector<Bitmap> tile_set = sprite_shapes(random, 32, {tile_size});
    tile_set[0].fill(true);
    const int32_t cells = level_side / tile_size;
    std::vector<uint32_t> tiles;
    for (int32_t y = 0; y < level_side; y += tile_size) {
        for (int32_t x = 0; x < level_side; x += tile_size) {
            const double rock =
                std::sin(x / 61.0 + 2 * std::sin(y / 173.0)) + std::sin(y / 47.0 + 2 * std::sin(x / 211.0));
            const bool rough = rock > 0.5 || between(random, 0, 64 * 64) < tile_size * tile_size / 4;
            tiles.push_back(rock > 0.9 ? 0 : rough ? between(random, 1, 31) : hitmask::no_tile);
        }
    }
    return {{tile_size, tile_size, {0, 0, cells, cells}, {}}, tile_set, tiles};
}

struct Cave {
    Cave(int32_t tile_size, const Pygame* pygame)
        : map(cave_map(random, tile_size)), whole(map.to_bitmap(map.extent()), pygame),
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
            stepping([=](const Shape& a, const Shape& b, Point at) {
                return pygame->overlap(a.peer.get(), b.peer.get(), at.x, at.y);
            }),
            stepping([](const Shape& a, const Shape& b, Point at) { return plain_area(a, b, at, 1); })};
}

} // namespace

void add_map_rows(std::vector<Row>& rows, const Pygame* pygame) {
    for (const int32_t size : {16, 32}) {
        const std::string map = " on a map, " + std::to_string(size) + " px tiles";
        rows.push_back({"Rectangle" + map, 2.5, [=] { return standing_contest(size, true, pygame); }});
        rows.push_back({"Sprite" + map, 2.5, [=] { return standing_contest(size, false, pygame); }});
        rows.push_back({"Sweep" + map, 12, [=] { return moving_contest(size, pygame); }});
    }
}

} // namespace bench
