#pragma once

#include "formats/export/godot/godot_document.hpp"

namespace hitmask::app {

/// Reads the text of a Godot 4 resource or scene by recursive descent. It throws `Refusal`.
class GodotParser {
public:
    explicit GodotParser(const FileData& file);

    void readInto(GodotDocument& document);

private:
    [[noreturn]] void fail() const;
    /// NUL at the end.
    QChar peek() const { return m_place < m_text.size() ? m_text[m_place] : QChar(); }
    bool take(QChar wanted);
    /// Passes spaces and comments, and gives them.
    QString skipSpace();

    void readHeading(GodotDocument& document, const QString& lead);
    void readProperty(GodotSection& section, const QString& lead);
    QString readWord();
    QString readText();
    char32_t readEscape();
    GodotValue readValue(int depth);
    std::vector<GodotValue> readItems(QChar closing, int depth);

    QString m_path;
    QString m_text;
    qsizetype m_place = 0;
};

} // namespace hitmask::app
