#pragma once

#include "cli/command.hpp"
#include "formats/sources/proposal.hpp"

namespace hitmask::app::cli {

/// The options that say how a source is sliced and which pixels are solid.
QList<QCommandLineOption> sourceOptions();

/// What the options ask for, checked before any file is read.
class SourceOptions {
public:
    explicit SourceOptions(const QCommandLineParser& parser);

    /// `path` is where the source came from, for errors.
    SourceSettings settingsFor(const Source& source, const QString& path) const;
    bool choosesMapLayers() const { return m_settings.mapChoice.has_value(); }

    enum class Slice { AsGiven, Guess, Islands, Whole };

private:
    SourceSettings m_settings;
    Slice m_slice = Slice::AsGiven;
};

/// For an input that already has its settings, such as "a project".
void rejectSourceOptions(const QCommandLineParser& parser, const QString& kindOfInput);

} // namespace hitmask::app::cli
