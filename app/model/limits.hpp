#pragma once

#include <cstdint>

/// What a file may ask for. Readers check these before they allocate.
namespace hitmask::app::limits {

constexpr int imageSide = 32767;
constexpr std::int64_t imagePixels = std::int64_t{16384} * 16384;
constexpr int framesInSheet = 1 << 20;
constexpr int layers = 256;
constexpr int nesting = 256;
constexpr int grow = 256;
constexpr int durationMilliseconds = 3'600'000;

} // namespace hitmask::app::limits
