#pragma once

#include "cli/command.hpp"
#include "formats/sources/source_library.hpp"

namespace hitmask::app::cli {

/// A project with its art, read from a project file or made up from sources.
struct Input {
    Project project;
    SourceLibrary library;
    /// Empty when the project was made up from sources.
    QString projectPath;

    /// Every file that it was read from.
    QStringList files() const;
};

Input openProject(const QString& path);
Input openSources(const QStringList& paths, const QCommandLineParser& parser);
/// The first argument, whichever of the two it is.
Input openInput(const QCommandLineParser& parser);

/// Fails on a problem that prevents export, and prints the others as warnings.
void reportProblems(const Project& project);

bool isMaskFile(const QString& path);
File loadMaskFile(const FileData& file);

} // namespace hitmask::app::cli
