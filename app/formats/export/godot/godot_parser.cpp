#include "formats/export/godot/godot_parser.hpp"

#include "formats/disk/text_input.hpp"
#include "model/base/limits.hpp"

#include <QObject>

namespace hitmask::app {

GodotParser::GodotParser(const FileData& file) : m_path(file.path) {
    // Letters that could not be read would be lost for good.
    orThrow(checkEncoding(file));
    const QByteArray text = asUtf8(file.bytes);
    if (const qsizetype place = text.indexOf('\0'); place >= 0) {
        throw Refusal{nulError(m_path, lineAt(text, place))};
    }
    if (const std::optional<Error> conflict = mergeConflict(m_path, text)) {
        throw Refusal{*conflict};
    }
    m_text = QString::fromUtf8(text);
}

void GodotParser::readInto(GodotDocument& document) {
    QString lead = skipSpace();
    if (!QStringView(m_text).sliced(m_place).startsWith(u"[gd_")) {
        throw Refusal{{m_path, QObject::tr("It is not one of Godot's text files, so it is not overwritten."),
                       QObject::tr("Export under another name.")}};
    }
    for (; !peek().isNull(); lead = skipSpace()) {
        if (peek() == '[') {
            readHeading(document, lead);
        } else {
            readProperty(document.m_sections.back(), lead);
        }
    }
    document.m_ending = lead;
    document.m_lineEnd = m_text.first(m_text.indexOf('\n') + 1).endsWith("\r\n") ? "\r\n" : "\n";

    // Godot writes 4 where a file holds a type that is newer than 4.2.
    const qint64 format = document.m_sections.front().attribute("format").toInteger().value_or(1);
    if (format < 3) {
        throw Refusal{{m_path, QObject::tr("It was written by Godot 3 or earlier."),
                       QObject::tr("Open and save it in Godot 4, or export under another name.")}};
    }
    if (format > 4) {
        throw Refusal{
            {m_path, QObject::tr("It is in Godot's format %1, which this Hitmask does not know.").arg(format),
             QObject::tr("Upgrade Hitmask, or export under another name.")}};
    }
}

void GodotParser::fail() const {
    const QByteArray before = m_text.first(m_place).toUtf8();
    const auto line = peek().isNull() ? std::nullopt : std::optional(lineAt(before, before.size()));
    throw Refusal{syntaxError(m_path, {}, QObject::tr("text"), line)};
}

bool GodotParser::take(QChar wanted) {
    const bool isThere = peek() == wanted;
    m_place += isThere ? 1 : 0;
    return isThere;
}

QString GodotParser::skipSpace() {
    const qsizetype start = m_place;
    for (bool isComment = false; !peek().isNull(); ++m_place) {
        isComment = peek() == ';' || (isComment && peek() != '\n');
        if (!isComment && peek().unicode() > ' ') {
            break;
        }
    }
    return m_text.sliced(start, m_place - start);
}

void GodotParser::readHeading(GodotDocument& document, const QString& lead) {
    const qsizetype start = m_place++;
    skipSpace();
    const QString tag = readWord();
    GodotSection::Attributes attributes;
    for (skipSpace(); !take(']'); skipSpace()) {
        const QString name = readWord();
        skipSpace();
        if (!take('=')) {
            fail();
        }
        attributes.emplace_back(name, readValue(0));
    }
    GodotSection& section = document.m_sections.emplace_back(tag, std::move(attributes));
    section.m_lead = lead;
    section.m_source = m_text.sliced(start, m_place - start);
}

void GodotParser::readProperty(GodotSection& section, const QString& lead) {
    const qsizetype start = m_place;
    QString key = peek() == '"' ? readText() : QString();
    while (peek().unicode() > ' ' && peek() != '=') {
        key += m_text[m_place++];
    }
    skipSpace();
    if (key.isEmpty() || !take('=')) {
        fail();
    }
    if (section.has(key)) {
        const QByteArray before = m_text.first(start).toUtf8();
        throw Refusal{damagedFile(m_path, QObject::tr("Line %2 sets \"%1\" a second time.")
                                              .arg(key, QString::number(lineAt(before, before.size()))))};
    }
    section.set(key, readValue(0));
    section.m_properties.back().lead = lead;
    section.m_properties.back().source = m_text.sliced(start, m_place - start);
}

QString GodotParser::readWord() {
    const qsizetype start = m_place;
    while (peek().isLetterOrNumber() || QStringView(u"_.+-#").contains(peek())) {
        ++m_place;
    }
    if (m_place == start) {
        fail();
    }
    return m_text.sliced(start, m_place - start);
}

QString GodotParser::readText() {
    QString text;
    for (++m_place; !take('"');) {
        if (peek().isNull()) {
            fail();
        }
        if (take('\\')) {
            text += QChar::fromUcs4(readEscape());
        } else {
            text += m_text[m_place++];
        }
    }
    return text;
}

char32_t GodotParser::readEscape() {
    const QChar letter = peek();
    if (letter.isNull()) {
        fail();
    }
    ++m_place;
    if (const qsizetype known = QStringView(u"btnfr").indexOf(letter); known >= 0) {
        return QStringView(u"\b\t\n\f\r")[known].unicode();
    }
    if (letter != 'u' && letter != 'U') {
        return letter.unicode();
    }
    const int digits = letter == 'u' ? 4 : 6;
    bool isNumber = false;
    const char32_t code = m_text.mid(m_place, digits).toUInt(&isNumber, 16);
    if (!isNumber || m_place + digits > m_text.size() || code > QChar::LastValidCodePoint) {
        fail();
    }
    m_place += digits;
    return code;
}

GodotValue GodotParser::readValue(int depth) {
    using Kind = GodotValue::Kind;
    if (depth > limits::nesting) {
        throw Refusal{nestingError(m_path)};
    }
    skipSpace();
    if (take('[')) {
        return GodotValue::list(readItems(']', depth));
    }
    if (take('{')) {
        std::vector<GodotValue> items = readItems('}', depth);
        if (items.size() % 2 != 0) {
            fail();
        }
        return {Kind::Table, {}, std::move(items)};
    }
    const bool isName = take('&') || take('^') || take('@');
    if (peek() == '"') {
        return {isName ? Kind::Name : Kind::Text, readText()};
    }
    QString word = readWord();
    // The types of a typed array or dictionary, as in `Array[int]([1])`.
    if (take('[')) {
        word += GodotValue::list(readItems(']', depth)).spelling();
    }
    const qsizetype end = m_place;
    skipSpace();
    if (take('(')) {
        return {Kind::Call, word, readItems(')', depth)};
    }
    m_place = end;
    return {Kind::Word, word};
}

std::vector<GodotValue> GodotParser::readItems(QChar closing, int depth) {
    std::vector<GodotValue> items;
    for (skipSpace(); !take(closing); skipSpace()) {
        items.push_back(readValue(depth + 1));
        skipSpace();
        // Colons part keys from values, in a table and in `Object(...)`.
        if (!take(',') && !take(':') && peek() != closing) {
            fail();
        }
    }
    return items;
}

} // namespace hitmask::app
