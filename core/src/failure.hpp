// Inside the library a failure is an exception; guard() turns it into a status at the C interface.
#pragma once

#include <hitmask/base.h>

#include <algorithm>
#include <cstring>
#include <exception>
#include <new>

namespace hm {

struct Failure : std::exception {
    explicit Failure(hm_status cause) : status(cause) {}
    hm_status status;
};

inline void require(bool condition, hm_status otherwise = HM_ERROR_INVALID_ARGUMENT) {
    if (!condition) {
        throw Failure(otherwise);
    }
}

template <class Work>
hm_status guard(Work work) noexcept {
    try {
        work();
        return HM_OK;
    } catch (const Failure& failure) {
        return failure.status;
    } catch (const std::bad_alloc&) {
        return HM_ERROR_OUT_OF_MEMORY;
    } catch (...) {
        // All else that the containers throw is about a length.
        return HM_ERROR_TOO_LARGE;
    }
}

/// Hands the caller the unique_ptr that `make` returns, or NULL on failure.
template <class Object, class Make>
hm_status produce(Object** out, Make make) noexcept {
    if (!out) {
        return HM_ERROR_INVALID_ARGUMENT;
    }
    *out = nullptr;
    return guard([&] { *out = make().release(); });
}

template <class Value>
void store(Value* out, const Value& value) {
    if (out) {
        *out = value;
    }
}

/// C lets an enum hold any int and C++ does not, so a caller's enum is read this way until it is checked.
template <class Enum>
unsigned unchecked(const Enum& value) {
    static_assert(sizeof(Enum) == sizeof(unsigned));
    unsigned number = 0;
    std::memcpy(&number, &value, sizeof number);
    return number;
}

} // namespace hm
