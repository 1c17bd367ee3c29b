#pragma once

#include "formats/import/importers.hpp"
#include "formats/import/source_files.hpp"

namespace hitmask::app {

/// Pictures, or folders of them, as the frames of one sheet, in natural order.
Source importSequence(const QStringList& paths, SourceFiles& files);

/// The order in which people count: `run2` comes before `run10`, in any letter case and in every locale.
bool isNaturallyBefore(const QString& first, const QString& second);

} // namespace hitmask::app
