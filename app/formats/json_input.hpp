#pragma once

#include "formats/files.hpp"

#include <nlohmann/json_fwd.hpp>

#include <limits>
#include <memory>

namespace hitmask::app {

/// A value in a JSON file. Asking for a type that it does not have throws a `ReadError` that names the file
/// and the way to the value. A member that is missing behaves like null.
class JsonValue {
public:
    /// Takes UTF-8, or UTF-16 with a byte-order mark. Members keep the file's order.
    static JsonValue parse(const FileData& file);

    bool isPresent() const;
    bool isArray() const;
    bool isObject() const;
    bool isText() const;

    JsonValue operator[](const char* member) const;
    /// The elements of an array; none for null.
    std::vector<JsonValue> elements() const;
    /// The members of an object; none for null.
    std::vector<std::pair<QString, JsonValue>> members() const;

    QString text() const;
    bool boolean() const;
    double number() const;
    int integer(int least = std::numeric_limits<int>::min(),
                int most = std::numeric_limits<int>::max()) const;

    QString textOr(const QString& fallback) const { return isPresent() ? text() : fallback; }
    bool booleanOr(bool fallback) const { return isPresent() ? boolean() : fallback; }
    int integerOr(int fallback, int least, int most) const {
        return isPresent() ? integer(least, most) : fallback;
    }

    /// A value that is present, as it stands, for writing it back.
    const nlohmann::ordered_json& tree() const { return *m_value; }

    /// Throws the error that this value should have been `expected`, such as "a colour".
    [[noreturn]] void reject(const QString& expected) const;

private:
    struct Document;

    JsonValue(std::shared_ptr<const Document> document, const nlohmann::ordered_json* value, QString way);

    std::shared_ptr<const Document> m_document;
    const nlohmann::ordered_json* m_value;
    QString m_way;
};

} // namespace hitmask::app
