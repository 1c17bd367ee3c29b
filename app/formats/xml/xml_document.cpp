#include "formats/xml/xml_document.hpp"

#include "formats/disk/text_input.hpp"
#include "model/base/limits.hpp"

#include <QObject>
#include <QRegularExpression>

#include <algorithm>
#include <cstring>
#include <sstream>

namespace hitmask::app {
namespace {

[[noreturn]] void refuseXml(const FileData& file, std::ptrdiff_t offset) {
    const QByteArray text = asUtf8(file.bytes);
    const bool isAtEnd = offset + 1 >= text.trimmed().size();
    throw Refusal{
        syntaxError(file.path, text, "XML", isAtEnd ? std::nullopt : std::optional(lineAt(text, offset)))};
}

void checkAttributes(pugi::xml_node element, const FileData& file) {
    int count = 0;
    for (const pugi::xml_attribute attribute : element.attributes()) {
        if (++count > limits::attributes) {
            throw Refusal{damagedFile(
                file.path,
                QObject::tr("It has an element with more than %1 attributes.").arg(limits::attributes))};
        }
        if (element.attribute(attribute.name()) != attribute) {
            refuseXml(file, element.offset_debug());
        }
    }
}

void checkElement(pugi::xml_node element, int depth, const FileData& file) {
    if (depth > limits::nesting) {
        throw Refusal{nestingError(file.path)};
    }
    checkAttributes(element, file);
    for (const pugi::xml_node child : element) {
        if (child.type() == pugi::node_element) {
            checkElement(child, depth + 1, file);
        }
    }
}

/// pugixml would end the text there, without a word.
void checkForNul(const FileData& file) {
    static const QRegularExpression reference("&#x?0+;");
    const QByteArray text = asUtf8(file.bytes);
    const qsizetype escaped = text.contains("&#") ? QString::fromLatin1(text).indexOf(reference) : -1;
    if (escaped >= 0) {
        throw Refusal{nulError(file.path, lineAt(text, escaped))};
    }
}

pugi::xml_document loadXml(const FileData& file, unsigned options) {
    pugi::xml_document document;
    // Editors save as UTF-8 and leave an older declaration as it was.
    const pugi::xml_encoding encoding = file.bytes.isValidUtf8() ? pugi::encoding_utf8 : pugi::encoding_auto;
    const pugi::xml_parse_result result = document.load_buffer(file.bytes.constData(), file.bytes.size(),
                                                               options | pugi::parse_doctype, encoding);
    if (result.status == pugi::status_out_of_memory) {
        throw Refusal{outOfMemory(file.path)};
    }
    if (!result) {
        refuseXml(file, result.offset);
    }
    checkForNul(file);
    for (const pugi::xml_node node : document) {
        if (node.type() == pugi::node_doctype && std::strstr(node.value(), "<!ENTITY") != nullptr) {
            throw Refusal{
                damagedFile(file.path, QObject::tr("It declares XML entities, which are not read."))};
        }
        if (node.type() == pugi::node_element && node != document.document_element()) {
            refuseXml(file, node.offset_debug());
        }
    }
    checkElement(document.document_element(), 1, file);
    return document;
}

bool isCharacterData(pugi::xml_node node) {
    return node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata;
}

bool isWords(pugi::xml_node node) {
    return isCharacterData(node) && !QByteArrayView(node.value()).trimmed().isEmpty();
}

/// pugixml's own indenting also puts a space before each `/>`, which would change every line of Tiled's.
void indentChildren(pugi::xml_node parent, std::size_t depth) {
    const std::vector<pugi::xml_node> children(parent.begin(), parent.end());
    // Indents among words would become part of them, and pile up with each export.
    if (std::ranges::all_of(children, isCharacterData) || std::ranges::any_of(children, isWords)) {
        return;
    }
    const std::string lineBreak = '\n' + std::string(depth, ' ');
    for (const pugi::xml_node child : children) {
        if (isCharacterData(child)) {
            parent.remove_child(child);
        } else {
            parent.insert_child_before(pugi::node_pcdata, child).set_value(lineBreak.c_str());
            indentChildren(child, depth + 1);
        }
    }
    parent.append_child(pugi::node_pcdata)
        .set_value(lineBreak.substr(0, std::max<std::size_t>(depth, 1)).c_str());
}

} // namespace

pugi::xml_document readXml(const FileData& file) {
    return loadXml(file, pugi::parse_default);
}

pugi::xml_document readXmlWhole(const FileData& file) {
    return loadXml(file, pugi::parse_default | pugi::parse_comments | pugi::parse_pi | pugi::parse_ws_pcdata);
}

QByteArray xmlText(const pugi::xml_document& document) {
    pugi::xml_document indented;
    indented.reset(document);
    indentChildren(indented, 0);
    std::ostringstream text;
    text << R"(<?xml version="1.0" encoding="UTF-8"?>)";
    indented.save(text, "", pugi::format_raw | pugi::format_no_declaration, pugi::encoding_utf8);
    return QByteArray::fromStdString(text.str());
}

QByteArray legalInXml(QString text) {
    for (QChar& character : text) {
        const char16_t code = character.unicode();
        if ((code < ' ' && code != '\t' && code != '\n' && code != '\r') || code >= 0xFFFE) {
            character = QChar::ReplacementCharacter;
        }
    }
    return text.toUtf8();
}

QString rootElement(const FileData& file) {
    // What was parsed before an error stays in the tree. A fragment keeps leading text, which XML never has.
    pugi::xml_document start;
    start.load_buffer(file.bytes.constData(), std::min<qsizetype>(file.bytes.size(), 1 << 16),
                      pugi::parse_fragment);
    return start.first_child().name();
}

} // namespace hitmask::app
