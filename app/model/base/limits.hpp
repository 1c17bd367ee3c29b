#pragma once

#include <cstdint>

/// What a file may ask for. Readers check these before they allocate.
namespace hitmask::app::limits {

constexpr int imageSide = 32767;
constexpr std::int64_t imagePixels = std::int64_t{16384} * 16384;
constexpr int framesInSheet = 1 << 20;
constexpr int atlasPages = 4096;
constexpr std::int64_t fileBytes = std::int64_t{1} << 29;
/// In the rectangle around all that a map holds.
constexpr std::int64_t mapCells = std::int64_t{8192} * 8192;
/// In all the layers of a map, not counting wide empty parts.
constexpr std::int64_t storedMapCells = 2 * mapCells;
/// How far from its origin a map may reach, in pixels.
constexpr int mapReach = 1 << 28;
constexpr int worldMaps = 4096;
constexpr int layers = 256;
/// In one map or Aseprite file.
constexpr int sourceLayers = 4096;
constexpr int animationSteps = 1 << 22;
constexpr int nesting = 256;
/// Of one XML element.
constexpr int attributes = 256;
constexpr int grow = 256;
/// How far a mask may reach past each side of its frame.
constexpr int overhang = 1024;
/// Of a shape's sides, and of its distance from the pivot.
constexpr int shapeReach = 2 * imageSide;
constexpr int durationMilliseconds = 3'600'000;

} // namespace hitmask::app::limits
