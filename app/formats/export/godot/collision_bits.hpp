#pragma once

#include "formats/export/export_option.hpp"

/// Which of Godot's collision layers the project's layers are on.
namespace hitmask::app {

inline constexpr ExportOption firstGodotLayerOption = {
    .name = "first-godot-layer",
    .label = "First Godot layer",
    .help = "The number of Godot's collision layer for the project's first layer; the others follow it. Keep "
            "projects that share a game apart with it (default: 2).",
    .kind = ExportOption::Kind::Number,
    .defaultValue = "2",
    .least = 2,
    .most = 32,
    .isWhole = true,
};

/// Godot's layer number 1, which a body meets unless it is told otherwise.
constexpr qint64 godotWorldBit = 1;
/// All that some project's layers may be on.
constexpr qint64 godotProjectBits = 0xffff'ffff & ~godotWorldBit;

/// It follows from the layer's place in the project, so it is the same in all exports that start at the same
/// number. Throws `Refusal` past Godot's last.
qint64 godotBitOf(const Project& project, const Layer& layer, const ExportTarget& target);
/// The same for a part of a level, which is on the world's layer too if it stops bodies.
qint64 godotLevelBitsOf(const Project& project, const Layer& layer, const ExportTarget& target);

inline bool stopsBodies(const Layer& layer) {
    return layer.role == Role::solid || layer.role == Role::one_way;
}

} // namespace hitmask::app
