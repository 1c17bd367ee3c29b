#include "formats/sources/candidates.hpp"

#include "formats/import/aseprite/aseprite_import.hpp"
#include "formats/import/images/sequence_import.hpp"

#include <QDirIterator>
#include <QRegularExpression>

namespace hitmask::app {
namespace {

/// More than this is a folder that was chosen by mistake, such as the user's home.
constexpr int mostCandidates = 4096;

QStringList filesBelow(const QString& folder, const Progress& progress) {
    QStringList patterns;
    for (const Importer& importer : importers()) {
        patterns += QString(importer.patterns).split(' ');
    }
    QStringList found;
    for (QDirIterator each(folder, patterns, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        progress.stopIfCancelled();
        found.append(each.next());
        if (found.size() > mostCandidates) {
            throw Refusal{{folder,
                           QObject::tr("It holds more than %1 files that may be art.").arg(mostCandidates),
                           QObject::tr("Choose one of the folders in it.")}};
        }
    }
    if (found.isEmpty()) {
        throw Refusal{{folder, QObject::tr("The folder holds no pictures, atlases, tilesets or maps."),
                       QObject::tr("Choose another folder, or a file.")}};
    }
    std::ranges::sort(found, isNaturallyBefore);
    return found;
}

QString stemOf(const QString& path) {
    const QFileInfo file(path);
    return file.dir().filePath(file.completeBaseName());
}

/// A quick look, so that a folder of large maps is not read for each picture.
bool mayDescribe(const QFileInfo& file, const QStringList& pictures) {
    constexpr qint64 largest = qint64{16} << 20;
    const Result<FileData> data = file.size() <= largest ? readFile(file.filePath()) : FileData();
    return data && std::ranges::any_of(pictures, [&](const QString& picture) {
               return stemOf(picture) == stemOf(file.filePath()) ||
                      data->bytes.contains(QFileInfo(picture).fileName().toUtf8());
           });
}

void noteWhoBringsWhat(std::vector<Candidate>& candidates) {
    QHash<QString, QString> readers;
    QHash<QString, QString> originals;
    for (const Candidate& each : candidates) {
        const QString& path = each.paths.front();
        for (const QString& file : each.failure ? QStringList() : each.library.allFiles()) {
            // The pages of one atlas name each other, and the first of them stands for all.
            if (file != path && !readers.contains(path)) {
                readers.insert(file, path);
            }
        }
        if (!each.failure && QDir::match(asepritePatterns, QFileInfo(path).fileName())) {
            originals.insert(stemOf(path), path);
        }
    }
    for (Candidate& each : candidates) {
        const QString& path = each.paths.front();
        const QString original = originals.value(stemOf(path), path);
        each.broughtBy = original != path && each.source.maps.empty() ? original : readers.value(path);
    }
}

} // namespace

Candidate Candidate::read(const QStringList& paths, const Replacements& replacements) {
    Candidate candidate{paths};
    const Result<Source> source = candidate.library.read(paths, replacements);
    candidate.failure = source.failure();
    if (source) {
        candidate.source = *source;
        candidate.proposal = SourceProposal::of(*source);
    }
    return candidate;
}

std::vector<Candidate> descriptionsOf(const QStringList& pictures, const Progress& progress) {
    std::map<QString, QStringList> byFolder;
    for (const QString& picture : pictures) {
        byFolder[QFileInfo(picture).path()].append(picture);
    }
    std::vector<Candidate> found;
    for (const auto& entry : byFolder) {
        const QStringList& own = entry.second;
        for (const QFileInfo& file : QDir(entry.first).entryInfoList(descriptionPatterns(), QDir::Files)) {
            progress.stopIfCancelled();
            if (!mayDescribe(file, own)) {
                continue;
            }
            Candidate candidate = Candidate::read({file.filePath()});
            if (!candidate.failure && candidate.source.maps.empty() &&
                std::ranges::any_of(candidate.library.allFiles(),
                                    [&](const QString& read) { return own.contains(read); })) {
                found.push_back(std::move(candidate));
            }
        }
    }
    return found;
}

std::vector<Candidate> readCandidates(const QStringList& paths, const Progress& progress) {
    QStringList files;
    for (const QString& path : paths) {
        files += QFileInfo(path).isDir() ? filesBelow(path, progress) : QStringList(path);
    }
    files.removeDuplicates();
    std::vector<Candidate> candidates;
    QStringList chosenPictures;
    for (const QString& file : files) {
        progress.advance(std::ssize(candidates), files.size());
        if (candidates.emplace_back(Candidate::read({file})).isPlainPicture() && paths.contains(file)) {
            chosenPictures.append(file);
        }
    }
    for (Candidate& description : descriptionsOf(chosenPictures, progress)) {
        if (!files.contains(description.paths.front())) {
            candidates.push_back(std::move(description));
        }
    }
    noteWhoBringsWhat(candidates);
    return candidates;
}

bool canBeOneSheet(const std::vector<Candidate>& candidates) {
    return candidates.size() > 1 && std::ranges::all_of(candidates, &Candidate::isPlainPicture);
}

bool looksLikeOneSheet(const std::vector<Candidate>& candidates) {
    if (!canBeOneSheet(candidates)) {
        return false;
    }
    const auto likeness = [](const Candidate& each) {
        static const QRegularExpression number("\\d+$");
        return std::pair(stemOf(each.paths.front()).remove(number), each.source.sheets.front()->image.size());
    };
    const auto single = std::ranges::count(candidates, Slicing::Kind::Source, [](const Candidate& each) {
        return each.proposal.settings.slicing.kind;
    });
    return single * 2 > std::ssize(candidates) && std::ranges::all_of(candidates, [&](const Candidate& each) {
               return likeness(each) == likeness(candidates.front());
           });
}

} // namespace hitmask::app
