#include "formats/json_input.hpp"

#include "model/limits.hpp"

#include <nlohmann/json.hpp>

#include <QObject>
#include <QStringDecoder>

#include <cmath>

namespace hitmask::app {
namespace {

using ParsedJson = nlohmann::ordered_json;

QByteArray asUtf8(const QByteArray& bytes) {
    const auto encoding = QStringConverter::encodingForData(bytes);
    return encoding ? QString(QStringDecoder(*encoding)(bytes)).toUtf8() : bytes;
}

/// The parser's own hook for this takes time quadratic in an array's length.
bool nestsTooDeeply(const QByteArray& text) {
    int depth = 0;
    bool isInString = false;
    for (qsizetype at = 0; at < text.size() && depth <= limits::nesting; ++at) {
        const char character = text[at];
        if (character == '"') {
            isInString = !isInString;
        } else if (isInString) {
            at += character == '\\' ? 1 : 0;
        } else if (character == '[' || character == '{') {
            ++depth;
        } else if (character == ']' || character == '}') {
            --depth;
        }
    }
    return depth > limits::nesting;
}

Error syntaxError(const QString& path, const QByteArray& text, qsizetype position) {
    const auto lineAt = [&](qsizetype at) { return text.left(at).count('\n') + 1; };
    if (const qsizetype marker = ('\n' + text).indexOf("\n<<<<<<< "); marker >= 0) {
        return {path, QObject::tr("It has a merge conflict at line %1.").arg(lineAt(marker)),
                QObject::tr("Resolve the conflict, then open it again.")};
    }
    const QString cause = position >= text.size()
                              ? QObject::tr("Its JSON ends too early.")
                              : QObject::tr("Its JSON is not valid at line %1.").arg(lineAt(position));
    return {path, cause, QObject::tr("Repair it, or save it again from the program that made it.")};
}

} // namespace

struct JsonValue::Document {
    QString path;
    ParsedJson root;
};

JsonValue::JsonValue(std::shared_ptr<const Document> document, const ParsedJson* value, QString way)
    : m_document(std::move(document)), m_value(value), m_way(std::move(way)) {}

JsonValue JsonValue::parse(const FileData& file) {
    const QByteArray text = asUtf8(file.bytes);
    if (nestsTooDeeply(text)) {
        throw ReadError{{file.path, QObject::tr("It nests deeper than %1 levels.").arg(limits::nesting),
                         QObject::tr("Check that it is the right file.")}};
    }
    try {
        auto document = std::make_shared<const Document>(
            Document{file.path, ParsedJson::parse(text.begin(), text.end())});
        return {document, &document->root, {}};
    } catch (const ParsedJson::parse_error& error) {
        throw ReadError{syntaxError(file.path, text, static_cast<qsizetype>(error.byte) - 1)};
    } catch (const ParsedJson::out_of_range&) {
        throw ReadError{
            {file.path, QObject::tr("It holds a number that is too large."), QObject::tr("Repair it.")}};
    }
}

bool JsonValue::isPresent() const {
    return m_value != nullptr && !m_value->is_null();
}

bool JsonValue::isArray() const {
    return isPresent() && m_value->is_array();
}

bool JsonValue::isObject() const {
    return isPresent() && m_value->is_object();
}

bool JsonValue::isText() const {
    return isPresent() && m_value->is_string();
}

JsonValue JsonValue::operator[](const char* member) const {
    if (isPresent() && !isObject()) {
        reject(QObject::tr("an object"));
    }
    const bool exists = isPresent() && m_value->contains(member);
    return {m_document, exists ? &m_value->at(member) : nullptr,
            m_way.isEmpty() ? member : m_way + '.' + member};
}

std::vector<JsonValue> JsonValue::elements() const {
    std::vector<JsonValue> found;
    if (isArray()) {
        for (const ParsedJson& element : *m_value) {
            found.push_back({m_document, &element, m_way + '[' + QString::number(found.size()) + ']'});
        }
    } else if (isPresent()) {
        reject(QObject::tr("a list"));
    }
    return found;
}

std::vector<std::pair<QString, JsonValue>> JsonValue::members() const {
    std::vector<std::pair<QString, JsonValue>> found;
    if (isObject()) {
        for (const auto& member : m_value->items()) {
            const QString name = QString::fromStdString(member.key());
            found.emplace_back(name, JsonValue(m_document, &member.value(), m_way + '.' + name));
        }
    } else if (isPresent()) {
        reject(QObject::tr("an object"));
    }
    return found;
}

QString JsonValue::text() const {
    if (!isText()) {
        reject(QObject::tr("text"));
    }
    return QString::fromStdString(m_value->get_ref<const std::string&>());
}

bool JsonValue::boolean() const {
    if (!isPresent() || !m_value->is_boolean()) {
        reject(QObject::tr("true or false"));
    }
    return m_value->get<bool>();
}

double JsonValue::number() const {
    if (!isPresent() || !m_value->is_number()) {
        reject(QObject::tr("a number"));
    }
    return m_value->get<double>();
}

int JsonValue::integer(int least, int most) const {
    const double value = number();
    if (value < least || value > most || value != std::floor(value)) {
        reject(QObject::tr("a whole number from %1 to %2").arg(least).arg(most));
    }
    return static_cast<int>(value);
}

void JsonValue::reject(const QString& expected) const {
    const QString subject = m_way.isEmpty() ? QObject::tr("Its content") : '"' + m_way + '"';
    const QString cause =
        isPresent() ? QObject::tr("%1 should be %2.") : QObject::tr("%1 is missing; it should be %2.");
    throw ReadError{{m_document->path, cause.arg(subject, expected),
                     QObject::tr("Repair it, or save it again from the program that made it.")}};
}

} // namespace hitmask::app
