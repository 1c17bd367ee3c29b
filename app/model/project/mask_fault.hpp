#pragma once

#include "model/base/ids.hpp"
#include "model/base/keywords.hpp"

#include <cstdint>
#include <tuple>

namespace hitmask::app {

/// The ways in which a mask can look wrong, the gravest first.
enum class MaskFault { NoMask, LittleMask, FaintPixels, Specks, Holes };

inline constexpr auto maskFaultKeywords = std::to_array<Keyword<MaskFault>>({
    {MaskFault::NoMask, "no_mask"},
    {MaskFault::LittleMask, "little_mask"},
    {MaskFault::FaintPixels, "faint_pixels"},
    {MaskFault::Specks, "specks"},
    {MaskFault::Holes, "holes"},
});

/// The user has said that such a mask is right for this art. It is no note on a frame: it goes wherever the
/// art goes, and lapses without a question when the art is redrawn.
struct AcceptedFault {
    LayerId layer = {};
    MaskFault fault = MaskFault::NoMask;
    std::uint64_t fingerprint = 0;

    bool operator==(const AcceptedFault&) const = default;
    bool operator<(const AcceptedFault& other) const {
        return std::tie(layer, fault, fingerprint) < std::tie(other.layer, other.fault, other.fingerprint);
    }
};

} // namespace hitmask::app
