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

} // namespace hitmask::app
