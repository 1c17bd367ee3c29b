// Values, errors and ownership for the C++ interface.
#pragma once

#include "base.h"

#include <cstdint>
#include <cstdlib>
#include <new>
#include <optional>
#include <stdexcept>
#include <utility>

// Marks a function whose result refers into its object, or into a parameter, so that the compiler warns when
// the result outlives a temporary. Deleting the overload for temporaries would also forbid them as arguments.
#if __has_cpp_attribute(clang::lifetimebound)
#define HM_LIFETIME_BOUND [[clang::lifetimebound]]
#elif __has_cpp_attribute(msvc::lifetimebound)
#define HM_LIFETIME_BOUND [[msvc::lifetimebound]]
#else
#define HM_LIFETIME_BOUND
#endif

// GCC has no such mark, but its -Wuse-after-free follows any function that a declaration names as the one
// that frees. The declared function is never defined or called.
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ >= 12
#define HM_FREED_BY(function) [[gnu::malloc(function)]]
#else
#define HM_FREED_BY(function)
#endif

constexpr bool operator==(hm_point a, hm_point b) {
    return a.x == b.x && a.y == b.y;
}
constexpr bool operator==(hm_vector a, hm_vector b) {
    return a.x == b.x && a.y == b.y;
}
constexpr bool operator==(hm_rect a, hm_rect b) {
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

namespace hitmask {

using Point = hm_point;
using Rect = hm_rect;
using Vector = hm_vector;
using Status = hm_status;

inline constexpr int32_t max_side = HM_MAX_SIDE;

/// The eight ways to flip and turn. Turns are clockwise. With `|`, the diagonal flip comes first.
enum class Flip {
    none = HM_FLIP_NONE,
    x = HM_FLIP_X,
    y = HM_FLIP_Y,
    diagonal = HM_FLIP_DIAGONAL,
    antidiagonal = HM_FLIP_ANTIDIAGONAL,
    turn_90 = HM_TURN_90,
    turn_180 = HM_TURN_180,
    turn_270 = HM_TURN_270,
};

constexpr Flip operator|(Flip a, Flip b) {
    return static_cast<Flip>(static_cast<int>(a) | static_cast<int>(b));
}

inline const char* message(Status status) {
    return hm_status_message(status);
}

/// The pixel that a game's position lies in: it rounds down.
inline Point to_pixel(double x, double y) {
    return {hm_to_pixel(x), hm_to_pixel(y)};
}

class Error : public std::runtime_error {
public:
    explicit Error(Status status) : std::runtime_error(message(status)), status_(status) {}
    Status status() const { return status_; }

private:
    Status status_;
};

namespace detail {

inline void check(Status status) {
    if (status == HM_OK) {
        return;
    }
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    if (status == HM_ERROR_OUT_OF_MEMORY) {
        throw std::bad_alloc();
    }
    throw Error(status);
#else
    std::abort();
#endif
}

/// Calls a C function whose last parameter receives a new object.
template <class Object, class Function, class... Arguments>
Object* create(Function function, Arguments... arguments) {
    Object* object = nullptr;
    check(function(arguments..., &object));
    return object;
}

/// Calls a C function that says whether it filled its last parameter.
template <class Answer, class Function, class... Arguments>
std::optional<Answer> ask(Function function, Arguments... arguments) {
    Answer answer{};
    return function(arguments..., &answer) ? std::optional(answer) : std::nullopt;
}

/// Owns a C object, or nothing. It can be copied if there is a function to clone with.
template <class Object, auto Free, auto Clone = nullptr>
class Owner {
public:
    Owner() = default;
    explicit Owner(Object* object) : object_(object) {}
    Owner(const Owner& other) requires(!std::is_null_pointer_v<decltype(Clone)>)
        : object_(other.object_ ? create<Object>(Clone, other.object_) : nullptr) {}
    Owner(Owner&& other) noexcept : object_(std::exchange(other.object_, nullptr)) {}
    Owner& operator=(Owner other) noexcept {
        std::swap(object_, other.object_);
        return *this;
    }
    ~Owner() { Free(object_); }

    Object* get() const { return object_; }

private:
    Object* object_ = nullptr;
};

} // namespace detail

/// Takes all the library's memory from a std::pmr::memory_resource, or from anything else that has its
/// allocate() and deallocate(). No object of the library may exist yet, and the resource must outlive them
/// all.
template <class Resource>
void set_allocator(Resource& resource) {
    const hm_allocator allocator{sizeof allocator,
                                 [](void* context, size_t size, size_t alignment) -> void* {
                                     return static_cast<Resource*>(context)->allocate(size, alignment);
                                 },
                                 [](void* context, void* block, size_t size, size_t alignment) {
                                     static_cast<Resource*>(context)->deallocate(block, size, alignment);
                                 },
                                 &resource};
    detail::check(hm_set_allocator(&allocator));
}

/// Goes back to the global operator new, once no object of the library is left.
inline void reset_allocator() {
    detail::check(hm_set_allocator(nullptr));
}

} // namespace hitmask
