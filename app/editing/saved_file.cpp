#include "editing/saved_file.hpp"

#include "formats/project/project_file.hpp"

#include <QCryptographicHash>

namespace hitmask::app {

SavedFile SavedFile::of(const FileData& file) {
    return {absolutePath(file.path), QCryptographicHash::hash(file.bytes, QCryptographicHash::Sha1).toHex()};
}

bool SavedFile::hasChangedOnDisk() const {
    if (path.isEmpty()) {
        return false;
    }
    const Result<FileData> file = readFile(path);
    return file && of(*file).digest != digest;
}

Result<OpenedProject> OpenedProject::read(const QString& path, SourceLibrary library) {
    const Result<FileData> file = readFile(path);
    Result<Project> project = file ? parseProject(*file) : file.error();
    if (!project) {
        return project.error();
    }
    library.attach(*project);
    return OpenedProject{std::move(*project), std::move(library), SavedFile::of(*file)};
}

} // namespace hitmask::app
