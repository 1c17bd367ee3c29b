#pragma once

#include "../../core/shapes.hpp"

namespace hitmask::test {

inline constexpr int32_t layer_count = 4;
inline constexpr int32_t sheet_count = 2;
inline constexpr int32_t frame_count = 20;
inline constexpr int32_t map_count = 6;

/// A mask file with every kind of section, and a layer for each role.
std::vector<uint8_t> random_file(Dice& dice);

/// Halves, quarters, and fractions that a float has to round.
float fraction(Dice& dice, int32_t low, int32_t high);

} // namespace hitmask::test
