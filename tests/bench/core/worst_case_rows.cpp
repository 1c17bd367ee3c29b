// Calls that could freeze a game. Each is timed against the same call at a tenth of the size, done ten times,
// so a ratio near 1 means that time grows in step with the work.
#include "rows.hpp"
#include "workload.hpp"

namespace bench {
namespace {

using hitmask::Map;
using hitmask::Mask;
using hitmask::Side;

/// Does the job once, and gives something of its result.
using Job = std::function<uint64_t()>;

Map walled_map(int32_t columns, int32_t rows, const std::vector<Bitmap>& tile_set) {
    Random random(8);
    std::vector<uint32_t> tiles(static_cast<size_t>(columns) * rows);
    std::generate(tiles.begin(), tiles.end(), [&] { return random() % tile_set.size(); });
    Map map({16, 16, {0, 0, columns, rows}, {}}, tile_set, tiles);
    map.set_sides({Side::solid, Side::solid, Side::solid, Side::solid});
    return map;
}

/// The body lands at once, and then slides along the floor.
Job endless_fall(int32_t tenths) {
    return [tenths, room = walled_map(1024, 64, {Bitmap(16, 16)}), body = Mask(Bitmap(12, 20, true))] {
        return move_and_slide(room, body, {0, 1000}, {1000 * tenths, INT32_MAX}).position.x;
    };
}

Job growing_map(int32_t tenths) {
    return [tenths, tile = Mask(Bitmap(16, 16, true))] {
        Map map({16, 16, {0, 0, 1, 256}, {}});
        for (int32_t column = 0; column < 1000 * tenths; ++column) {
            map.set_cell(column, column % 256, tile);
        }
        return map.layout().grid.width;
    };
}

/// Two kinds of bullet on one spot, each of which is after one of the two sprites beside them.
Job pooled_bullets(int32_t tenths) {
    const auto mask = std::make_shared<Mask>(Bitmap(8, 8, true));
    std::vector sprites{hitmask::sprite(*mask, 4, 9, 1, 0), hitmask::sprite(*mask, 5, 9, 2, 0)};
    for (int32_t index = 0; index < 3000 * tenths; ++index) {
        sprites.push_back(hitmask::sprite(*mask, 0, 0, 4 << index % 2, 1 << index % 2));
    }
    return [mask, sprites, crowd = std::make_shared<hitmask::Crowd>()] {
        return crowd->find_hits(sprites).size();
    };
}

/// Every tile has gaps, and none is large enough.
Map cramped_map(int32_t tenths) {
    Random random(9);
    return walled_map(810, 81 * tenths, sprite_shapes(random, 30, {16}));
}

Mask cramped_body() {
    Random random(10);
    return Mask(sprite_shape(random, 24, 1));
}

Job hopeless_push(int32_t tenths) {
    return [map = cramped_map(tenths), body = cramped_body()] {
        return push_out(map, body, {600, 600}, INT32_MAX).has_value();
    };
}

Job hopeless_search(int32_t tenths) {
    return [map = cramped_map(tenths), body = cramped_body()] {
        return find_free(map, body, map.extent(), 0, 1).has_value();
    };
}

Contest growth_contest(Job (*make)(int32_t tenths)) {
    return {.queries = 1,
            .plain_queries = 0,
            .ours = [whole = make(10)](size_t) { return whole(); },
            .rival =
                [tenth = each_query([job = make(1)](size_t) { return job(); })](size_t) { return tenth(10); },
            .rival_agrees = false};
}

} // namespace

void add_worst_case_rows(std::vector<Row>& rows) {
    const auto add = [&](const std::string& name, Job (*make)(int32_t tenths)) {
        rows.push_back({"Worst case: " + name, [=] { return growth_contest(make); }, "ten tenths", false});
    };
    add("a fall to INT32_MAX that slides 10,000 px", endless_fall);
    add("growing a map of 256 rows by 10,000 columns", growing_map);
    add("30,000 pooled bullets on one spot", pooled_bullets);
    add("push_out with no room in 810 x 810 tiles", hopeless_push);
    add("find_free with no room in 810 x 810 tiles", hopeless_search);
}

} // namespace bench
