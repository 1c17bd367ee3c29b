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
    const std::optional<MapChoice>& mapChoice() const { return m_mapChoice; }
    const TagFilter& filter() const { return m_settings.recipe.filter; }
    bool proposes() const { return m_proposes; }
    /// The settings of the recipe that an option names.
    Settings given() const { return m_given; }

    enum class Slice { AsGiven, Guess, Islands, Whole };

private:
    SourceSettings givenFor(const Source& source, const QString& path) const;

    SourceSettings m_settings;
    std::optional<MapChoice> m_mapChoice;
    Settings m_given;
    bool m_proposes;
    Slice m_slice = Slice::AsGiven;
};

/// For an input that already has its settings, such as "a project".
void rejectSourceOptions(const QCommandLineParser& parser, const QString& kindOfInput);

} // namespace hitmask::app::cli
