#pragma once

#include "model/levels/layer_survey.hpp"

namespace hitmask::app {

/// The collision layers that a level may have beside the solid one.
struct SpecialLayer {
    Meaning meaning;
    const char* name;
    Role role;
};

inline constexpr auto specialLayers = std::to_array<SpecialLayer>({
    {Meaning::OneWay, "one-way", Role::one_way},
    {Meaning::Ladder, "ladder", Role::ladder},
    {Meaning::Hazard, "hazard", Role::sensor},
    {Meaning::Water, "water", Role::sensor},
});

/// One collision layer that the evidence calls for.
struct PlannedLayer {
    QString name;
    Role role = Role::solid;
    MapChoice choice = {};
    /// Which tiles of the tilesets have a mask on it.
    TagFilter tiles = {};
};

struct LevelPlan {
    /// What the tiles' masks are made from.
    enum class Basis { Art, Shapes, Floor };

    /// The solid one first.
    std::vector<PlannedLayer> layers;
    Basis basis = Basis::Art;
};

/// Goes by the strongest evidence that there is: a layer for collision, tags that say so, the tileset's
/// shapes, names that sound solid, and at last whatever is neither scenery nor everywhere.
LevelPlan planLevel(const std::vector<LayerSurvey>& surveys);

} // namespace hitmask::app
