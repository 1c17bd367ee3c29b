#include "formats/sources/saving.hpp"

#include "formats/project/project_file.hpp"
#include "formats/sources/output_guard.hpp"
#include "model/attaching/attaching.hpp"
#include "model/attaching/saved_frames.hpp"
#include "model/base/limits.hpp"

#include <QCryptographicHash>
#include <QDir>

namespace hitmask::app {

SavedFile SavedFile::of(const FileData& file) {
    return {followedLink(file.path), QCryptographicHash::hash(file.bytes, QCryptographicHash::Sha1).toHex()};
}

bool SavedFile::hasChangedOnDisk() const {
    if (digest.isEmpty()) {
        return false;
    }
    const Result<FileData> file = readFile(path);
    return file && of(*file).digest != digest;
}

OpenedProject OpenedProject::of(Project project, SourceLibrary library, SavedFile file) {
    Snapshot snapshot = attach(std::move(project), library);
    return {std::move(snapshot), std::move(library), std::move(file)};
}

Result<OpenedProject> OpenedProject::read(const QString& path, SourceLibrary library) {
    return attempt(path, [&] {
        const FileData file = orThrow(readFile(path));
        return of(orThrow(parseProject(file)), std::move(library), SavedFile::of(file));
    });
}

Result<std::shared_ptr<QLockFile>> lockProject(const QString& path) {
    constexpr int patienceMilliseconds = 30'000;
    // The lock of a program that runs is never taken over, however old it is. This is for a lock whose
    // owner was killed before it could sign it.
    constexpr int staleMilliseconds = 2000;
    const QFileInfo project(realPath(path));
    auto lock = std::make_shared<QLockFile>(project.dir().filePath('.' + project.fileName() + ".lock"));
    lock->setStaleLockTime(staleMilliseconds);
    if (lock->tryLock(patienceMilliseconds)) {
        return lock;
    }
    if (lock->error() != QLockFile::LockFailedError) {
        return std::shared_ptr<QLockFile>();
    }
    return Error{path, QObject::tr("Another Hitmask program is changing it."),
                 QObject::tr("Try again when that has finished.")};
}

Result<FileData> projectReplacing(const SavedFile& old, const Snapshot& snapshot,
                                  const SourceLibrary& library) {
    return attempt(old.path, [&]() -> Result<FileData> {
        orThrow(OutputGuard(library.filesNamedBy(snapshot)).allows(OutputGuard::Output::Project, old.path));
        FileData file{old.path, projectText(projectToSave(snapshot), old.path)};
        if (file.bytes.size() > limits::fileBytes) {
            return Error{
                old.path,
                QObject::tr("It would be larger than %1 MiB, and could not be opened again.")
                    .arg(limits::fileBytes >> 20),
                QObject::tr("Reset some hand edits, or let a rule read them from a collision image.")};
        }
        // Reading it back finds any other limit of the format. Only hand edits make a project larger than
        // this.
        if (constexpr qsizetype quickToRead = 4 << 20; file.bytes.size() < quickToRead) {
            if (const Result<Project> reread = parseProject(file); !reread) {
                return Error{old.path,
                             QObject::tr("It could not be opened again. %1").arg(reread.error().cause),
                             QObject::tr("Undo the change that led to this.")};
            }
        }
        if (old.hasChangedOnDisk()) {
            return Error{old.path,
                         QObject::tr("Something else has changed it meanwhile, so it is not overwritten."),
                         QObject::tr("Try again.")};
        }
        return file;
    });
}

Result<SavedFile> saveProject(const SavedFile& old, const Snapshot& snapshot, const SourceLibrary& library) {
    return attempt(old.path, [&] {
        const auto lock = orThrow(lockProject(old.path));
        const FileData file = orThrow(projectReplacing(old, snapshot, library));
        orThrow(writeFiles({file}));
        return SavedFile::of(file);
    });
}

} // namespace hitmask::app
