#pragma once

#include "model/base/error.hpp"

#include <cassert>
#include <optional>
#include <type_traits>
#include <utility>
#include <variant>

namespace hitmask::app {

/// How every failure is returned: a value, or the reason why there is none. It is true on success.
/// `Result<>` is for work that gives no value, and `{}` is its success.
template <typename Value = std::monostate>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(Value value) : m_state(std::move(value)) {}
    Result(Error error) : m_state(std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    Value& operator*() { return std::get<Value>(m_state); }
    const Value& operator*() const { return std::get<Value>(m_state); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }
    const Error& error() const { return std::get<Error>(m_state); }
    /// The error, for keeping or showing; unset on success.
    std::optional<Error> failure() const { return *this ? std::nullopt : std::optional(error()); }

private:
    std::variant<Value, Error> m_state;
};

/// The one thing that is thrown, to abandon work from deep inside. `attempt` makes it a result again.
struct Refusal {
    Error error;
};

template <typename Value>
Value orThrow(Result<Value> result) {
    if (!result) {
        throw Refusal{result.error()};
    }
    return std::move(*result);
}

/// Words for the exception that is being handled: a refusal, the core's, or a lack of memory.
Error errorBeingHandled(const QString& file);

template <typename Returned>
struct AsResult {
    using Type = Result<Returned>;
};
template <typename Value>
struct AsResult<Result<Value>> {
    using Type = Result<Value>;
};
template <>
struct AsResult<void> {
    using Type = Result<>;
};

/// Runs `work`, which returns nothing, a value or a result, and gives whatever it throws as an error.
/// `file` is for errors that name none.
template <typename Work>
typename AsResult<std::invoke_result_t<Work&>>::Type attempt(const QString& file, Work work) {
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Work&>>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (...) {
        return errorBeingHandled(file);
    }
}

} // namespace hitmask::app
