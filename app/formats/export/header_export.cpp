#include "formats/export/header_export.hpp"

#include "formats/export/hitmask_export.hpp"
#include "formats/export/names.hpp"
#include "model/base/unique_names.hpp"

#include <QFileInfo>

namespace hitmask::app {
namespace {

QString headerPrefix(const ExportTarget& target) {
    const QString wanted = headerOptions[0].valueIn(target);
    const QString prefix =
        identifierFrom(wanted.isEmpty() ? QFileInfo(target.path).completeBaseName() : wanted);
    if (prefix.isEmpty()) {
        return "masks";
    }
    return prefix.front().isDigit() ? "masks_" + prefix : prefix;
}

QByteArray arrayLines(const QByteArray& bytes) {
    constexpr qsizetype bytesInLine = 16;
    QByteArray text;
    for (qsizetype at = 0; at < bytes.size(); at += bytesInLine) {
        text += "    0x" + bytes.mid(at, bytesInLine).toHex(',').replace(",", ", 0x") + ",\n";
    }
    return text;
}

class HeaderConstants {
public:
    /// Adds an enum for the things that `nameOf` names. Those with only a number need no constant.
    template <typename NameOf>
    void add(const QString& stem, std::uint32_t count, NameOf nameOf) {
        QStringList lines;
        for (std::uint32_t index = 0; index < count; ++index) {
            const QString name = QString::fromUtf8(nameOf(index));
            const QString number = QString::number(index);
            if (name != number) {
                lines.append("    " + m_names.take(stem + '_' + wordFor(name, index)) + " = " + number);
            }
        }
        if (!lines.isEmpty()) {
            m_text += "enum {\n" + lines.join(",\n").toUtf8() + "\n};\n\n";
        }
    }

    static QString wordFor(const QString& name, std::uint32_t index) {
        const QString word = identifierFrom(name).toUpper();
        return word.isEmpty() ? QString::number(index) : word;
    }

    const QByteArray& text() const { return m_text; }

private:
    UniqueNames m_names{'_', Qt::CaseSensitive};
    QByteArray m_text;
};

QByteArray constantsOf(const File& file, const QString& prefix) {
    HeaderConstants constants;
    constants.add(prefix + "_LAYER", file.layer_count(), [&](auto index) { return file.layer_name(index); });
    constants.add(prefix + "_SHEET", file.sheet_count(), [&](auto index) { return file.sheet_name(index); });
    constants.add(prefix + "_MAP", file.map_count(), [&](auto index) { return file.map_name(index); });
    for (std::uint32_t sheet = 0; sheet < file.sheet_count(); ++sheet) {
        const QString word = HeaderConstants::wordFor(QString::fromUtf8(file.sheet_name(sheet)), sheet);
        constants.add(prefix + "_FRAME_" + word, file.frame_count(sheet),
                      [&](auto index) { return file.frame_name(sheet, index); });
        constants.add(prefix + "_ANIMATION_" + word, file.animation_count(sheet),
                      [&](auto index) { return file.animation(sheet, index).name; });
    }
    return constants.text();
}

} // namespace

std::vector<FileData> renderHeader(const Snapshot& snapshot, const ExportTarget& target,
                                   const Progress& progress) {
    const QString prefix = headerPrefix(target);
    const QByteArray bytes = orThrow(hitmaskBytes(snapshot, target.path, progress));
    const QString opening =
        QString(R"(/* Collision masks, exported by Hitmask. Edits to this file are lost at the next export.
   Load them with hm_file_load(%1_hitmask, %2_HITMASK_SIZE, &file). */
#ifndef %2_HITMASK_H
#define %2_HITMASK_H

%3static const unsigned char %1_hitmask[] = {
)")
            .arg(prefix, prefix.toUpper(), constantsOf(maskFileOf(bytes, target.path), prefix.toUpper()));
    const QString closing = QString("};\n\nenum { %2_HITMASK_SIZE = sizeof %1_hitmask };\n\n#endif\n")
                                .arg(prefix, prefix.toUpper());
    return {{target.path, opening.toUtf8() + arrayLines(bytes) + closing.toUtf8()}};
}

} // namespace hitmask::app
