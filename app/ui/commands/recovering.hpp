#pragma once

#include "ui/parts/window_parts.hpp"

namespace hitmask::app {

enum class Recovered { NothingToOffer, Declined, Opened };

/// Offers the unsaved work of editors that ended without closing, until the user takes one.
Recovered offerRecovery(WindowParts& parts);

} // namespace hitmask::app
