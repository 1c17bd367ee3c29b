#pragma once

#include "model/base/keywords.hpp"

#include <hitmask/hitmask.hpp>

namespace hitmask::app {

using hitmask::Role;

inline constexpr auto roleKeywords = std::to_array<Keyword<Role>>({
    {Role::solid, "solid"},
    {Role::one_way, "one-way"},
    {Role::ladder, "ladder"},
    {Role::sensor, "sensor"},
});

inline constexpr auto sideKeywords = std::to_array<Keyword<hm_side>>({
    {HM_SIDE_OPEN, "open"},
    {HM_SIDE_SOLID, "solid"},
    {HM_SIDE_WRAP, "wrap"},
});

} // namespace hitmask::app
