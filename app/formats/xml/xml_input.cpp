#include "formats/xml/xml_input.hpp"

#include "formats/disk/text_input.hpp"
#include "formats/json/json_node.hpp"
#include "model/base/limits.hpp"

#include <QObject>
#include <QXmlStreamReader>

#include <algorithm>

namespace hitmask::app {
namespace {

/// Editors change a file's encoding and leave its declaration as it was, so the declaration is blanked out.
QByteArray plainXml(const QByteArray& bytes) {
    QByteArray text = asUtf8(bytes);
    const qsizetype start = text.left(256).indexOf("<?xml ");
    const qsizetype end = start < 0 ? -1 : text.indexOf("?>", start);
    if (end >= 0) {
        std::replace_if(
            text.begin() + start, text.begin() + end + 2, [](char each) { return each != '\n'; }, ' ');
    }
    return text;
}

/// Qt compares each attribute of an element with all the others before it hands the element over.
void checkAttributeCounts(const QByteArray& text, const QString& path) {
    for (qsizetype at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at)) {
        const bool isElement = ++at < text.size() && text[at] != '!' && text[at] != '?';
        int count = 0;
        for (char quote = 0; isElement && at < text.size() && text[at] != '<'; ++at) {
            const char each = text[at];
            if (quote != 0) {
                quote = each == quote ? '\0' : quote;
            } else if (each == '"' || each == '\'') {
                quote = each;
                ++count;
            } else if (each == '>') {
                break;
            }
        }
        if (count > limits::attributes) {
            throw ReadError{damagedFile(
                path,
                QObject::tr("It has an element with more than %1 attributes.").arg(limits::attributes))};
        }
    }
}

class XmlTranslator {
public:
    XmlTranslator(const FileData& file, std::span<const XmlRule> rules)
        : m_path(file.path), m_text(plainXml(file.bytes)), m_xml(m_text), m_rules(rules) {
        m_xml.setNamespaceProcessing(false);
    }

    JsonNode translate() {
        checkAttributeCounts(m_text, m_path);
        JsonNode root;
        while (!m_xml.atEnd()) {
            m_xml.readNext();
            if (m_xml.isStartElement()) {
                readObject(root, 1);
            } else if (m_xml.isDTD() && !m_xml.entityDeclarations().isEmpty()) {
                throw ReadError{
                    damagedFile(m_path, QObject::tr("It declares XML entities, which are not read."))};
            }
        }
        if (m_xml.hasError()) {
            const bool isCutShort = m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError;
            throw ReadError{syntaxError(m_path, m_text, "XML",
                                        isCutShort ? std::nullopt : std::optional(m_xml.lineNumber()))};
        }
        return root;
    }

private:
    void readObject(JsonNode& object, int depth) {
        object.add("element", {m_xml.name().toUtf8()});
        readInto(object, depth);
    }

    void readInto(JsonNode& object, int depth) {
        if (depth > limits::nesting) {
            throw ReadError{nestingError(m_path)};
        }
        const QString name = m_xml.name().toString();
        for (const QXmlStreamAttribute& attribute : m_xml.attributes()) {
            object.add(attribute.qualifiedName().toUtf8().toStdString(), {attribute.value().toUtf8()});
        }
        QByteArray text;
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::EndElement) {
            if (m_xml.isStartElement()) {
                readChild(object, name, depth + 1);
            } else if (m_xml.isCharacters() && !m_xml.isWhitespace()) {
                text += m_xml.text().toUtf8();
            }
        }
        if (!text.isEmpty()) {
            object.add("data", {text});
        }
    }

    void readChild(JsonNode& object, const QString& parent, int depth) {
        const auto rule = std::ranges::find_if(m_rules, [&](const XmlRule& each) {
            return m_xml.name() == QLatin1String(each.element) && parent == QLatin1String(each.parent);
        });
        JsonNode skipped;
        if (rule == m_rules.end()) {
            readInto(skipped, depth);
            return;
        }
        switch (rule->role) {
        case XmlRule::Role::Member: readObject(object.add(rule->member, {}), depth); break;
        case XmlRule::Role::Item: readObject(object.ensure(rule->member).append({}), depth); break;
        case XmlRule::Role::Merged: readInto(object, depth); break;
        case XmlRule::Role::Number:
            object.ensure("data").appendNumber(numberIn(rule->member));
            readInto(skipped, depth);
            break;
        }
    }

    std::uint32_t numberIn(const char* attribute) {
        const QString text = m_xml.attributes().value(attribute).toString();
        bool isNumber = false;
        const std::uint32_t number = text.toUInt(&isNumber);
        if (!isNumber && !text.isEmpty()) {
            m_xml.raiseError();
        }
        return number;
    }

    QString m_path;
    QByteArray m_text;
    QXmlStreamReader m_xml;
    std::span<const XmlRule> m_rules;
};

} // namespace

JsonValue parseXml(const FileData& file, std::span<const XmlRule> rules) {
    return {file.path, XmlTranslator(file, rules).translate()};
}

QString rootElement(const FileData& file) {
    const QByteArray start = asUtf8(file.bytes.left(1 << 16)).trimmed();
    // By hand, so that a file is known by its first tag also when that tag is damaged.
    for (qsizetype at = start.startsWith('<') ? 0 : -1; at >= 0; at = start.indexOf('<', at + 1)) {
        const auto end = std::find_if_not(start.begin() + at + 1, start.end(),
                                          [](char each) { return QChar::fromLatin1(each).isLetter(); });
        if (const qsizetype length = end - start.begin() - at - 1; length > 0) {
            return QString::fromLatin1(start.mid(at + 1, length));
        }
        if (start.mid(at, 4) == "<!--" && (at = start.indexOf("-->", at)) < 0) {
            break;
        }
    }
    return {};
}

} // namespace hitmask::app
