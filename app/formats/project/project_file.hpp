#pragma once

#include "formats/disk/files.hpp"
#include "model/project/project.hpp"

namespace hitmask::app {

constexpr int projectFormatVersion = 1;

/// Goes by the extension or the content, so that a damaged project gets a project's error.
bool isProjectFile(const QString& path);

/// The project without its art, which `SourceLibrary::attach` adds. Paths count from the file's folder.
Result<Project> parseProject(const FileData& file);
Result<Project> readProject(const QString& path);

/// The text of the project, were it saved at `path`.
QByteArray projectText(const Project& project, const QString& path);

inline Failure writeProject(const Project& project, const QString& path) {
    return writeFiles({{path, projectText(project, path)}});
}

} // namespace hitmask::app
