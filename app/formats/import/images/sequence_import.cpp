#include "formats/import/images/sequence_import.hpp"

#include "formats/import/frame_layout.hpp"
#include "formats/import/images/image_import.hpp"

#include <QDir>

#include <algorithm>

namespace hitmask::app {
namespace {

/// Takes the run of digits at the start of `text`, without its leading zeros.
QStringView takeNumber(QStringView& text) {
    const auto length =
        std::ranges::find_if_not(text, [](QChar each) { return each.isDigit(); }) - text.begin();
    QStringView number = text.first(length);
    text = text.sliced(length);
    while (number.startsWith('0')) {
        number = number.sliced(1);
    }
    return number;
}

/// A folder may hold notes and other files too. One that is only named like a picture is a damaged one.
bool belongsInSequence(const QString& path) {
    QFile file(path);
    return QDir::match(imagePatterns, QFileInfo(path).fileName()) ||
           (file.open(QIODevice::ReadOnly) && isImage({path, file.read(64)}));
}

QStringList picturePaths(const QStringList& paths, SourceFiles& files) {
    QStringList pictures;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            pictures.append(path);
            continue;
        }
        for (const QString& name : files.list(path)) {
            if (belongsInSequence(path + '/' + name)) {
                pictures.append(path + '/' + name);
            }
        }
    }
    std::sort(pictures.begin(), pictures.end(), isNaturallyBefore);
    return pictures;
}

/// A folder's name; or what the files' names start with, such as `run` for `run_1` and `run_2`.
QString sequenceName(const QStringList& paths) {
    const QFileInfo first(paths.front());
    if (first.isDir()) {
        return first.fileName();
    }
    QString name = first.completeBaseName();
    const auto startsAll = [&](const QString& path) { return QFileInfo(path).fileName().startsWith(name); };
    while (!name.isEmpty() && (!name.back().isLetter() || !std::ranges::all_of(paths, startsAll))) {
        name.chop(1);
    }
    return name.isEmpty() ? first.dir().dirName() : name;
}

} // namespace

bool isNaturallyBefore(const QString& first, const QString& second) {
    QStringView left = first;
    QStringView right = second;
    while (!left.isEmpty() && !right.isEmpty()) {
        if (left.front().isDigit() && right.front().isDigit()) {
            const QStringView one = takeNumber(left);
            const QStringView other = takeNumber(right);
            if (one != other) {
                return one.size() != other.size() ? one.size() < other.size() : one < other;
            }
            continue;
        }
        // With the dot first, `run.png` comes before `run 2.png`.
        const auto rank = [](QChar each) { return each == '.' ? QChar() : each.toCaseFolded(); };
        if (rank(left.front()) != rank(right.front())) {
            return rank(left.front()) < rank(right.front());
        }
        left = left.sliced(1);
        right = right.sliced(1);
    }
    return left.size() != right.size() ? left.isEmpty() : first < second;
}

Source importSequence(const QStringList& paths, SourceFiles& files) {
    const QStringList found = picturePaths(paths, files);
    if (found.isEmpty()) {
        throw Refusal{{paths.front(), QObject::tr("The folder holds no pictures."),
                       QObject::tr("Choose a folder of frames, or a file.")}};
    }
    checkFrameCount(found.size(), paths.front());
    PixelBudget budget(paths.front());
    std::vector<QImage> pictures;
    std::vector<Error> warnings;
    for (const QString& path : found) {
        const Picture picture = decodePicture(files.read(path));
        budget.spend(picture.image.size());
        pictures.push_back(picture.image);
        if (picture.hasMoreFrames) {
            warnings.push_back({path, QObject::tr("Only the first frame of this animation is used."),
                                QObject::tr("To get them all, open it alone.")});
        }
    }
    Art art = artFromFrames(sequenceName(paths), pictures, paths.front());
    for (int frame = 0; frame < art.frameCount(); ++frame) {
        art.frames[frame].name = QFileInfo(found[frame]).completeBaseName();
    }
    art.warnings = std::move(warnings);
    return {{std::make_shared<const Art>(std::move(art))}};
}

} // namespace hitmask::app
