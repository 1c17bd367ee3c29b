// hm_move beside hm_map_move_and_slide, on a map of caves.
#include "rows.hpp"
#include "workload.hpp"

namespace bench {
namespace {

constexpr int32_t cave_side = 4096;

enum class Gait { standing, walking, running, falling, flying };

Point travel_of(Gait gait, Random& random) {
    const int32_t sign = between(random, 0, 1) != 0 ? 1 : -1;
    switch (gait) {
    case Gait::standing: return {0, 1};
    case Gait::walking: return {2 * sign, 1};
    case Gait::running: return {8 * sign, 1};
    case Gait::falling: return {2 * sign, 4};
    default: return random_travel(random);
    }
}

struct Moves {
    explicit Moves(Gait gait) {
        for (const Bitmap& shape : sprite_shapes(random, 32, {32})) {
            bodies.emplace_back(shape);
        }
        while (starts.size() < 1 << 13) {
            Point from{between(random, 0, cave_side - 32), between(random, 0, cave_side - 32)};
            const hitmask::MaskView mask = body(starts.size());
            const auto landing = hitmask::sweep(map, mask, from, {from.x, cave_side});
            if (!landing || landing->first_hit == from) {
                continue;
            }
            const Point travel = travel_of(gait, random);
            from = gait == Gait::falling || gait == Gait::flying ? from : landing->last_free;
            starts.push_back(from);
            ends.push_back({from.x + travel.x, from.y + travel.y});
        }
    }

    const hm_mask* body(size_t index) const { return bodies[index % 32].handle(); }

    Random random{4};
    hitmask::Map map = cave_map(random, 16, cave_side);
    /// Stands for a level's other layers.
    hitmask::Map other = cave_map(random, 16, cave_side);
    std::vector<hitmask::Mask> bodies;
    std::vector<Point> starts;
    std::vector<Point> ends;
};

Contest move_contest(Gait gait, size_t obstacle_count) {
    const auto moves = std::make_shared<Moves>(gait);
    const std::array<hm_obstacle, 4> obstacles{
        {{sizeof(hm_obstacle), HM_ROLE_SOLID, moves->map.handle(), nullptr, {}},
         {sizeof(hm_obstacle), HM_ROLE_ONE_WAY, moves->other.handle(), nullptr, {}},
         {sizeof(hm_obstacle), HM_ROLE_LADDER, moves->other.handle(), nullptr, {500, 0}},
         {sizeof(hm_obstacle), HM_ROLE_SENSOR, moves->other.handle(), nullptr, {0, 500}}}};
    const Batch ours = each_query([=](size_t index) {
        const hm_move_options options{sizeof options, 2, 2, 0, 0, nullptr};
        hm_move_result result;
        result.size = sizeof result;
        hm_move(obstacles.data(), obstacle_count, moves->body(index), moves->starts[index],
                moves->ends[index], &options, &result);
        return name_of(result.position);
    });
    const Batch rival = each_query([=](size_t index) {
        const hm_slide_options options{2, 2};
        hm_slide result;
        hm_map_move_and_slide(moves->map.handle(), moves->body(index), moves->starts[index],
                              moves->ends[index], &options, &result);
        return name_of(result.position);
    });
    return {moves->starts.size(), 0, ours, rival, {}, obstacle_count == 1};
}

} // namespace

void add_move_rows(std::vector<Row>& rows) {
    const auto add = [&](const char* name, Gait gait, size_t obstacle_count) {
        rows.push_back({name, [=] { return move_contest(gait, obstacle_count); }, "one slide", false});
    };
    add("Move 1 px into the ground", Gait::standing, 1);
    add("Move 2 px along the ground", Gait::walking, 1);
    add("Move 8 px along the ground", Gait::running, 1);
    add("Move 4 px through the air", Gait::falling, 1);
    add("Move 64 px in any direction", Gait::flying, 1);
    add("Move 2 px among four maps", Gait::walking, 4);
}

} // namespace bench
