#include "formats/disk/file_stamp.hpp"

#include <QDateTime>
#include <QFileInfo>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace hitmask::app {
namespace {

/// Tells apart two files that were made in the same instant. Qt does not offer it.
std::int64_t serialNumberOf(const QFileInfo& file) {
#ifdef Q_OS_UNIX
    struct stat facts = {};
    return stat(QFile::encodeName(file.filePath()).constData(), &facts) == 0
               ? static_cast<std::int64_t>(facts.st_ino)
               : 0;
#else
    return file.birthTime().toMSecsSinceEpoch() ^ static_cast<std::int64_t>(qHash(file.canonicalFilePath()));
#endif
}

} // namespace

FileStamp::FileStamp(const QString& path) {
    if (const QFileInfo file(path); file.exists()) {
        // A copy or a checkout can keep a file's size and time, but not the time of its last change.
        m_facts = {file.size(), file.lastModified().toMSecsSinceEpoch(),
                   file.metadataChangeTime().toMSecsSinceEpoch(), serialNumberOf(file)};
    }
}

} // namespace hitmask::app
