#include "formats/import/source_files.hpp"

#include <QDir>
#include <QUrl>

namespace hitmask::app {
namespace {

/// Windows ignores case, and macOS also how an accent is composed.
QString foldedName(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// How the name reads in a file that was saved as Latin-1. If two read the same, neither is meant.
void addGarbledName(std::map<QString, QString>& listing, const QString& name) {
    const QString garbled = QString::fromUtf8(name.normalized(QString::NormalizationForm_C).toLatin1());
    if (garbled.contains(QChar::ReplacementCharacter)) {
        if (const auto [entry, isNew] = listing.emplace(foldedName(garbled), name); !isNew) {
            entry->second.clear();
        }
    }
}

bool isAbsoluteAnywhere(const QString& reference) {
    return reference.startsWith('/') || reference.mid(1, 2) == ":/";
}

} // namespace

FileData SourceFiles::read(const QString& path) {
    touch(path);
    return orThrow(readFile(path));
}

QStringList SourceFiles::list(const QString& folder) {
    touch(folder);
    return QDir(folder).entryList(QDir::Files, QDir::Unsorted);
}

void SourceFiles::mention(const QString& referrer, const QString& reference) {
    const QString found = search(QFileInfo(referrer).path(), QString(reference).replace('\\', '/'));
    if (!found.isEmpty()) {
        m_mentioned.append(found);
    }
}

QString SourceFiles::inAnyCase(const QString& path) {
    QString found = path;
    QStringList rest;
    while (!QFileInfo::exists(found) && QFileInfo(found).path() != found) {
        rest.prepend(QFileInfo(found).fileName());
        found = QFileInfo(found).path();
    }
    for (const QString& name : rest) {
        const auto [listing, isNew] = m_listings.try_emplace(found);
        if (isNew) {
            for (const QString& entry : QDir(found).entryList(QDir::AllEntries | QDir::Hidden, QDir::Name)) {
                listing->second.emplace(foldedName(entry), entry);
                addGarbledName(listing->second, entry);
            }
        }
        const auto entry = listing->second.find(foldedName(name));
        if (entry == listing->second.end() || entry->second.isEmpty()) {
            return {};
        }
        found = QDir(found).filePath(entry->second);
    }
    return QFileInfo(found).isFile() ? found : QString();
}

QString SourceFiles::search(const QString& folder, const QString& reference) {
    constexpr qsizetype longestPath = 4096;
    constexpr qsizetype longestEnd = 32;
    if (reference.size() > longestPath) {
        return {};
    }
    QString found = inAnyCase(QDir::cleanPath(QDir(folder).absoluteFilePath(reference)));
    const QStringList parts = reference.split('/', Qt::SkipEmptyParts);
    for (qsizetype first = std::max<qsizetype>(1, parts.size() - longestEnd);
         first < parts.size() && found.isEmpty(); ++first) {
        found = inAnyCase(QDir::cleanPath(folder + '/' + parts.mid(first).join('/')));
    }
    return found.isEmpty() && !parts.isEmpty() ? inAnyCase(QDir::cleanPath(folder + '/' + parts.back()))
                                               : found;
}

FileData SourceFiles::readReferenced(const QString& referrer, const QString& reference,
                                     const QStringList& fallbacks) {
    if (reference.contains(QChar::Null)) {
        throw Refusal{{referrer, QObject::tr("It refers to a file with a NUL character in its name."),
                       QObject::tr("Change that name.")}};
    }
    const QString folder = QFileInfo(referrer).path();
    const QString written =
        reference.startsWith("file:") ? QUrl(reference).toLocalFile() : QString(reference).replace('\\', '/');
    // Another computer's path says nothing about this one, and would not survive moving the project.
    const QString name = written.isEmpty() ? fallbacks.value(0) : written.section('/', -1);
    const QString expected =
        QDir::cleanPath(folder + '/' + (written.isEmpty() || isAbsoluteAnywhere(written) ? name : written));

    const auto replaced = m_replacements.find(expected);
    QString found = replaced != m_replacements.end() ? inAnyCase(replaced->second) : QString();
    if (found.isEmpty()) {
        found = search(folder, written);
    }
    for (auto other = m_replacements.begin(); other != m_replacements.end() && found.isEmpty(); ++other) {
        // What has moved together with a located file lies in the same place from there.
        const QString way = QFileInfo(other->first).dir().relativeFilePath(expected);
        found = search(QFileInfo(other->second).path(), way);
    }
    for (auto fallback = fallbacks.begin(); fallback != fallbacks.end() && found.isEmpty(); ++fallback) {
        found = search(folder, *fallback);
    }
    if (found.isEmpty()) {
        touch(replaced != m_replacements.end() ? replaced->second : expected);
        throw Refusal{{referrer,
                       QObject::tr("It refers to \"%1\", which is missing.")
                           .arg(reference.isEmpty() ? name : reference),
                       QObject::tr("Put that file beside it, or locate it in the editor."), expected}};
    }
    return read(found);
}

} // namespace hitmask::app
