// The mover, with obstacles as (shape, role, at) and named by index. _mover.py makes it pleasant.
#include "objects.hpp"

#include <vector>

namespace hitmask::python {
namespace {

struct Obstacles {
    explicit Obstacles(PyObject* iterable) {
        constexpr std::string_view roles[] = {"solid", "one-way", "sensor", "ladder"};
        const Items all(iterable);
        for (size_t index = 0; index < all.size(); ++index) {
            const Items& parts = kept.emplace_back(all[index], 3, "(shape, role, at)");
            const bool is_map = is_a<TileMap>(parts[0]);
            if (!is_map && !is_a<Mask>(parts[0])) {
                fail_for_mask("a hitmask.core.Mask or TileMap as an obstacle's shape", parts[0]);
            }
            plain.push_back({sizeof(hm_obstacle),
                             read_word(parts[1], roles, "solid, one-way, sensor or ladder"),
                             is_map ? read_map(parts[0]) : nullptr, is_map ? nullptr : read_mask(parts[0]),
                             read_point(parts[2])});
        }
    }

    std::vector<Items> kept; ///< So that the shapes stay alive.
    std::vector<hm_obstacle> plain;
};

Reference touched_of(const std::vector<hm_touch>& touches) {
    Reference list = own(PyList_New(0));
    for (size_t index = 0; index < touches.size(); ++index) {
        if (touches[index].touched) {
            append(list.get(), tuple_of(index, touches[index].pixel, touches[index].touching).get());
        }
    }
    return list;
}

Reference move_among(PyObject*, PyObject* iterable, PyObject* body, PyObject* start, PyObject* goal,
                     PyObject* step_height, PyObject* snap_distance, PyObject* corner_nudge,
                     PyObject* drop_through) {
    const Obstacles obstacles(iterable);
    std::vector touches(obstacles.plain.size(), hm_touch{sizeof(hm_touch), false, false, {}});
    const hm_move_options options{.size = sizeof options,
                                  .step_height = read_pixel(step_height),
                                  .snap_distance = read_pixel(snap_distance),
                                  .corner_nudge = read_pixel(corner_nudge),
                                  .drop_through = read_truth(drop_through),
                                  .touches = touches.data()};
    hm_move_result result{};
    result.size = sizeof result;
    hm_move(obstacles.plain.data(), obstacles.plain.size(), read_mask(body), read_point(start),
            read_point(goal), &options, &result);
    const bool stands = result.ground != HM_NO_INDEX;
    return tuple_of(result.position,
                    stands ? tuple_of(result.ground, result.ground_pixel, result.ground_normal) : none(),
                    result.blocked_x ? tuple_of(result.blocker_x, result.blocker_x_pixel) : none(),
                    result.blocked_y ? tuple_of(result.blocker_y, result.blocker_y_pixel) : none(),
                    result.stuck, touched_of(touches));
}

Reference push_out_among(PyObject*, PyObject* iterable, PyObject* body, PyObject* at, PyObject* limit) {
    const Obstacles obstacles(iterable);
    return answer_or_none<hm_point>([&](hm_point* out) {
        return hm_push_out_among(obstacles.plain.data(), obstacles.plain.size(), read_mask(body),
                                 read_point(at), read_pixel(limit), out);
    });
}

} // namespace

void add_mover(PyObject* module) {
    static PyMethodDef functions[] = {
        by_position<move_among>("move"), by_position<push_out_among>("push_out"), {}};
    succeed(PyModule_AddFunctions(module, functions) == 0);
}

} // namespace hitmask::python
