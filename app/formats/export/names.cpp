#include "formats/export/names.hpp"

#include <QDir>

namespace hitmask::app {
namespace {

template <typename IsKept>
QString joinWords(QString text, QChar separator, IsKept isKept) {
    for (QChar& character : text) {
        character = isKept(character) ? character : ' ';
    }
    return text.simplified().replace(' ', separator);
}

} // namespace

QString identifierFrom(const QString& name) {
    // Taking accents apart leaves their letters.
    QString letters = name.normalized(QString::NormalizationForm_KD);
    letters.removeIf([](QChar character) { return character.isMark(); });
    return joinWords(letters, '_', [](QChar character) {
        return character.unicode() < 128 && character.isLetterOrNumber();
    });
}

QString plainWordsFrom(const QString& name) {
    constexpr int longest = 48;
    return joinWords(name.normalized(QString::NormalizationForm_C).right(longest), '-', [](QChar character) {
        return character.isLetterOrNumber() || character.isMark() || character == '_';
    });
}

QString someNamesInWords(QStringList names) {
    constexpr int mostNamed = 6;
    names.removeDuplicates();
    const QString first = '"' + names.mid(0, mostNamed).join(R"(", ")") + '"';
    return names.size() <= mostNamed
               ? first
               : QObject::tr("%1 and %2 more").arg(first, QString::number(names.size() - mostNamed));
}

QString pngBeside(const QString& path, const QString& ending) {
    const QFileInfo place(path);
    return place.dir().filePath(place.completeBaseName() + '-' + ending + ".png");
}

} // namespace hitmask::app
