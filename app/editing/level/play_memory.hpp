#pragma once

#include "editing/level/play_test.hpp"

#include <QVariantMap>

namespace hitmask::app {

/// Only what the user chose is kept, so the rest goes on suiting the level.
QVariantMap rememberPlay(const Snapshot& snapshot, const PlayChoices& choices);
PlayChoices recallPlay(const Snapshot& snapshot, const QVariantMap& memory);

} // namespace hitmask::app
