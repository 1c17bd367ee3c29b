#pragma once

#include "model/levels/layer_survey.hpp"

namespace hitmask::app {

/// The collision layers that a level may have beside the solid one.
struct SpecialLayer {
    Meaning meaning;
    const char* name;
    Role role;
    QRgb colour;
};

inline constexpr auto specialLayers = std::to_array<SpecialLayer>({
    {Meaning::OneWay, "one-way", Role::one_way, 0xff009e73},
    {Meaning::Ladder, "ladder", Role::ladder, 0xffcc79a7},
    {Meaning::Hazard, "hazard", Role::sensor, 0xffe69f00},
    {Meaning::Water, "water", Role::sensor, 0xff0072b2},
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
