#pragma once

#include <QString>

#include <optional>
#include <utility>
#include <variant>

namespace hitmask::app {

/// What went wrong with a file, in words for the user. The cause and the remedy are whole sentences.
struct Error {
    QString file;
    QString cause;
    QString remedy = {};
    /// Set when the cause is a file that is not there: where it was expected. It is `file` itself, or one
    /// that `file` refers to. The user may locate it; see `locateFile`.
    QString missing = {};

    /// All three parts on one line.
    QString text() const;

    bool operator==(const Error&) const = default;
};

Error outOfMemory(const QString& file);

/// A value, or the reason why there is none.
template <typename Value>
class [[nodiscard]] Result {
public:
    Result(Value value) : m_state(std::move(value)) {}
    Result(Error error) : m_state(std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    Value& operator*() { return *std::get_if<Value>(&m_state); }
    const Value& operator*() const { return *std::get_if<Value>(&m_state); }
    Value* operator->() { return std::get_if<Value>(&m_state); }
    const Value* operator->() const { return std::get_if<Value>(&m_state); }
    const Error& error() const { return *std::get_if<Error>(&m_state); }

private:
    std::variant<Value, Error> m_state;
};

/// The outcome of work that gives no value: empty when it succeeded.
using Failure = std::optional<Error>;

} // namespace hitmask::app
