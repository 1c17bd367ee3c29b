#pragma once

#include "formats/disk/files.hpp"

#include <nlohmann/json_fwd.hpp>

#include <limits>
#include <memory>
#include <span>

namespace hitmask::app {

struct JsonNode;

/// A value in a JSON file. Asking for a type that it does not have throws a `Refusal` that names the file
/// and the way to the value. A member that is missing behaves like null, and text may spell a number or a
/// truth value.
class JsonValue {
public:
    /// Takes any text that `asUtf8` does. Members keep the file's order.
    static JsonValue parse(const FileData& file);
    /// For a file that will be saved again, where whatever is not understood would be lost. It also refuses
    /// comments, a key twice in one object, a NUL, and bytes that are not UTF-8, each with its line.
    static JsonValue parseStrictly(const FileData& file);
    JsonValue(QString path, JsonNode root);

    const QString& path() const { return m_path; }

    bool isPresent() const;
    bool isArray() const;
    bool isObject() const;
    bool isText() const;
    bool isNumber() const;

    JsonValue operator[](const char* member) const;
    /// The elements of an array; none for null.
    std::vector<JsonValue> elements() const;
    /// The same, and none for any other type, where a file is not to be refused for it.
    std::vector<JsonValue> elementsIfAny() const { return isArray() ? elements() : std::vector<JsonValue>(); }
    /// The members of an object; none for null.
    std::vector<std::pair<QString, JsonValue>> members() const;
    /// An array of unsigned 32-bit numbers. It lasts as long as any value of this file.
    std::span<const std::uint32_t> unsignedNumbers() const;

    QString text() const { return QString::fromUtf8(utf8()); }
    QByteArray utf8() const;
    /// Text that names a kind of thing: trimmed and in lower case, and empty if it is missing.
    QString word() const { return textOr({}).trimmed().toLower(); }
    /// A word that must be among these. The first stands for a missing one.
    QString oneOf(const QStringList& words) const;
    bool boolean() const;
    /// Always finite.
    double number() const;
    int integer(int least = std::numeric_limits<int>::min(),
                int most = std::numeric_limits<int>::max()) const;
    std::uint32_t unsignedInteger() const;

    QString textOr(const QString& fallback) const { return isPresent() ? text() : fallback; }
    bool booleanOr(bool fallback) const { return isPresent() ? boolean() : fallback; }
    int integerOr(int fallback, int least, int most) const {
        return isPresent() ? integer(least, most) : fallback;
    }
    /// A number from `-reach` to `reach`.
    double numberOr(double fallback, int reach) const;

    /// A copy of the value, for writing it back.
    nlohmann::ordered_json tree() const;

    /// Throws the error that this value should have been `expected`, such as "a colour".
    [[noreturn]] void reject(const QString& expected) const;

private:
    JsonValue child(std::shared_ptr<const JsonNode> node, const QString& step) const;
    template <typename Type>
    const Type* as() const;
    std::int64_t wholeNumber(std::int64_t least, std::int64_t most) const;

    QString m_path;
    /// Keeps the whole tree alive.
    std::shared_ptr<const JsonNode> m_node;
    QString m_way;
};

} // namespace hitmask::app
