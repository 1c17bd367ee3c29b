// A body among obstacles of every role: what the slider asks, and what the body has touched.
#pragma once

#include "movement/obstacles.hpp"
#include "movement/slider.hpp"

namespace hm {

/// An obstacle, by its index, and a pixel of it in the world.
struct Meeting {
    uint32_t obstacle = HM_NO_INDEX;
    Place pixel;
};

/// It answers as OneSolid does.
class World {
public:
    /// Clears the caller's touches.
    World(const Obstacles& obstacles, const hm_mask& body, const hm_move_options& options);

    bool hits(Place at) const { return AgainstSolids{{obstacles_}, body_}.hits(at); }
    bool holds(Place at) const { return hits(at + one_down) || sinks(at, at + one_down); }
    bool sinks(Place from, Place to) const;
    std::optional<int64_t> first_hit(const Path& path, Steps steps) const;
    void visit(Place at);
    void visit(const Path& path, Steps steps);

    /// The first solid obstacle that the body is in, and the first obstacle that blocks a step down.
    Meeting what_hits(Place at) const;
    Meeting what_holds(Place at) const;
    hm_vector normal_of(const Meeting& ground) const;

    /// Notes the sensors that the body ends in, and gives their bits.
    uint64_t end_at(Place at);
    uint64_t touched() const { return touched_; }

private:
    bool is_platform(const hm_obstacle& obstacle) const {
        return obstacle.role == HM_ROLE_ONE_WAY && has_platforms_;
    }
    /// Calls act(index, obstacle) for each sensor and ladder that there is a place to report.
    template <class Act>
    void each_sensor(Act act) const;

    std::optional<Place> shared_pixel(const hm_obstacle& obstacle, Place at) const;
    std::optional<Place> pixel_under_feet(const hm_obstacle& obstacle, Place at) const;
    std::optional<Place> pixel_sunk_into(const hm_obstacle& obstacle, Place from, Place to) const;
    std::optional<int64_t> first_hit_on(const hm_obstacle& obstacle, const Path& path, Steps steps) const;

    hm_touch read_touch(size_t index) const;
    void write_touch(size_t index, const hm_touch& touch);
    bool was_touched(size_t index) const;
    void touch_at(size_t index, const hm_obstacle& obstacle, Place at);

    Obstacles obstacles_;
    const hm_mask& body_;
    std::byte* touches_;
    size_t touch_size_;          ///< 0 if the caller has no list of touches.
    bool has_platforms_ = false; ///< One-way obstacles that can hold this body.
    size_t sensors_end_ = 0;     ///< Past the last sensor that there is a place to report.
    uint64_t touched_ = 0;
};

} // namespace hm
