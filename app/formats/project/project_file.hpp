#pragma once

#include "formats/disk/files.hpp"
#include "model/project/project.hpp"

namespace hitmask::app {

/// The latest. A project is written in the earliest version that holds its content.
constexpr int projectFormatVersion = 2;

/// Goes by the extension or the content, so that a damaged project gets a project's error.
bool isProjectFile(const QString& path);

/// Paths count from the folder of the real file, also if `file.path` is a link to it.
Result<Project> parseProject(const FileData& file);

/// The text of the project, were it saved at `path`. To save an open project, see `saveProject`.
QByteArray projectText(const Project& project, const QString& path);

} // namespace hitmask::app
