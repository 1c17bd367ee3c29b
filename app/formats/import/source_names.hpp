#pragma once

#include "formats/import/importers.hpp"

namespace hitmask::app {

/// Looks at every name that a source brings. One with a NUL would be cut short in a game, and throws
/// `Refusal`. One with letters that could not be decoded gives its sheet or map layer a warning.
void checkNames(Source& source, const QString& path);

} // namespace hitmask::app
