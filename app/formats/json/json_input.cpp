#include "formats/json/json_input.hpp"

#include "formats/disk/text_input.hpp"
#include "formats/json/json_node.hpp"

#include <QObject>

#include <cmath>

namespace hitmask::app {

JsonValue::JsonValue(QString path, JsonNode root)
    : m_path(std::move(path)), m_node(std::make_shared<const JsonNode>(std::move(root))) {}

JsonValue JsonValue::child(std::shared_ptr<const JsonNode> node, const QString& step) const {
    JsonValue value = *this;
    value.m_node = std::move(node);
    value.m_way = m_way.isEmpty() || step.startsWith('[') ? m_way + step : m_way + '.' + step;
    return value;
}

template <typename Type>
const Type* JsonValue::as() const {
    return m_node ? std::get_if<Type>(&m_node->value) : nullptr;
}

bool JsonValue::isPresent() const {
    return m_node && as<std::monostate>() == nullptr;
}

bool JsonValue::isArray() const {
    return as<JsonNode::List>() != nullptr || as<JsonNode::Numbers>() != nullptr;
}

bool JsonValue::isObject() const {
    return as<JsonNode::Members>() != nullptr;
}

bool JsonValue::isText() const {
    return as<QByteArray>() != nullptr;
}

bool JsonValue::isNumber() const {
    return as<double>() != nullptr;
}

JsonValue JsonValue::operator[](const char* member) const {
    if (isPresent() && !isObject()) {
        reject(QObject::tr("an object"));
    }
    return child({m_node, m_node ? m_node->member(member) : nullptr}, member);
}

std::vector<JsonValue> JsonValue::elements() const {
    std::shared_ptr<const JsonNode::List> list(m_node, as<JsonNode::List>());
    if (const auto* numbers = as<JsonNode::Numbers>()) {
        list = std::make_shared<const JsonNode::List>(JsonNode::unpacked(*numbers));
    }
    std::vector<JsonValue> found;
    if (list) {
        found.reserve(list->size());
        for (const JsonNode& element : *list) {
            found.push_back(child({list, &element}, '[' + QString::number(found.size()) + ']'));
        }
    } else if (isPresent()) {
        reject(QObject::tr("a list"));
    }
    return found;
}

std::vector<std::pair<QString, JsonValue>> JsonValue::members() const {
    std::vector<std::pair<QString, JsonValue>> found;
    if (const auto* members = as<JsonNode::Members>()) {
        for (const auto& [key, node] : *members) {
            const QString name = QString::fromStdString(key);
            found.emplace_back(name, child({m_node, &node}, name));
        }
    } else if (isPresent()) {
        reject(QObject::tr("an object"));
    }
    return found;
}

std::span<const std::uint32_t> JsonValue::unsignedNumbers() const {
    if (const auto* numbers = as<JsonNode::Numbers>()) {
        return *numbers;
    }
    if (const auto* list = as<JsonNode::List>(); isPresent() && (list == nullptr || !list->empty())) {
        reject(QObject::tr("a list of whole numbers from 0 to %1")
                   .arg(std::numeric_limits<std::uint32_t>::max()));
    }
    return {};
}

QByteArray JsonValue::utf8() const {
    const auto* text = as<QByteArray>();
    if (text == nullptr) {
        reject(QObject::tr("text"));
    }
    return *text;
}

QString JsonValue::oneOf(const QStringList& words) const {
    const QString given = word();
    if (!given.isEmpty() && !words.contains(given)) {
        reject(QObject::tr("one of %1, not \"%2\"").arg(words.join(", "), text()));
    }
    return given.isEmpty() ? words.front() : given;
}

bool JsonValue::boolean() const {
    if (const bool* value = as<bool>()) {
        return *value;
    }
    const QString given = isText() ? word() : QString();
    if (given != "1" && given != "true" && given != "0" && given != "false") {
        reject(QObject::tr("true or false"));
    }
    return given == "1" || given == "true";
}

double JsonValue::number() const {
    if (const auto* value = as<double>()) {
        return *value;
    }
    bool spellsNumber = false;
    const double value = isText() ? utf8().toDouble(&spellsNumber) : 0;
    if (!spellsNumber || !std::isfinite(value)) {
        reject(QObject::tr("a number"));
    }
    return value;
}

double JsonValue::numberOr(double fallback, int reach) const {
    if (isPresent() && std::abs(number()) > reach) {
        reject(QObject::tr("a number from %1 to %2").arg(-reach).arg(reach));
    }
    return isPresent() ? number() : fallback;
}

std::int64_t JsonValue::wholeNumber(std::int64_t least, std::int64_t most) const {
    const double value = number();
    if (value < static_cast<double>(least) || value > static_cast<double>(most) ||
        value != std::floor(value)) {
        reject(QObject::tr("a whole number from %1 to %2").arg(least).arg(most));
    }
    return static_cast<std::int64_t>(value);
}

int JsonValue::integer(int least, int most) const {
    return static_cast<int>(wholeNumber(least, most));
}

std::uint32_t JsonValue::unsignedInteger() const {
    return static_cast<std::uint32_t>(wholeNumber(0, std::numeric_limits<std::uint32_t>::max()));
}

void JsonValue::reject(const QString& expected) const {
    const QString subject = m_way.isEmpty() ? QObject::tr("Its content") : '"' + m_way + '"';
    const QString cause =
        isPresent() ? QObject::tr("%1 should be %2.") : QObject::tr("%1 is missing; it should be %2.");
    throw Refusal{damagedFile(m_path, cause.arg(subject, expected))};
}

} // namespace hitmask::app
