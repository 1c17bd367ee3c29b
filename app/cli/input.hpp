#pragma once

#include "cli/command.hpp"
#include "formats/sources/saving.hpp"

namespace hitmask::app::cli {

/// A project with its art, read from a project file, or made up from sources and then without a file.
struct Input : OpenedProject {
    /// Held from before the project was read, so that a second command waits and then builds on this one.
    std::shared_ptr<QLockFile> lock = {};

    /// The project's own file, if it has one, after these.
    QStringList andProject(const QStringList& files) const;
    /// Takes a change to the project, and gives the file that holds it, ready to be written.
    FileData change(Project project);
};

enum class Access { Read, Change };

Input openProject(const QString& path, Access access = Access::Read);
Input openSources(const QStringList& paths, const QCommandLineParser& parser);
/// The first argument, whichever of the two it is.
Input openInput(const QCommandLineParser& parser, Access access = Access::Read);

/// Fails on a problem that prevents export, and prints the others as warnings.
void reportProblems(const Snapshot& snapshot);

bool isMaskFile(const QString& path);
File loadMaskFile(const FileData& file);

} // namespace hitmask::app::cli
