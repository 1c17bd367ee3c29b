#pragma once

#include "cli/command.hpp"
#include "formats/source_library.hpp"

namespace hitmask::app::cli {

/// The options that say how a source is sliced and which pixels are solid.
QList<QCommandLineOption> sourceOptions();
SourceSettings sourceSettings(const QCommandLineParser& parser);
/// For an input that already has its settings, such as "a project".
void rejectSourceOptions(const QCommandLineParser& parser, const QString& kindOfInput);

} // namespace hitmask::app::cli
