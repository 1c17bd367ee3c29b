// JavaScript can pass and take only numbers, so the shim takes structs member by member, and leaves what it
// has to say in one list of numbers. No struct's layout is then known outside the compiler.
#pragma once

#include <hitmask/hitmask.h>

#include <concepts>

namespace hitmask::javascript {

/// A double holds every 32-bit integer, every float and every WebAssembly address.
inline double results[24];

class ResultWriter {
public:
    void add(std::integral auto number) { *next_++ = static_cast<double>(number); }
    void add(float number) { *next_++ = number; }
    void add(const void* address) { add(reinterpret_cast<uintptr_t>(address)); }
    void add(hm_point point) { add_all(point.x, point.y); }
    void add(hm_vector vector) { add_all(vector.x, vector.y); }
    void add(hm_rect rect) { add_all(rect.x, rect.y, rect.width, rect.height); }
    void add(const hm_contact& contact) {
        add_all(contact.last_free, contact.first_hit, contact.pixel, contact.normal_x, contact.normal_y);
    }
    void add_all(const auto&... values) { (add(values), ...); }

private:
    double* next_ = results;
};

void give(const auto&... values) {
    ResultWriter().add_all(values...);
}

/// Gives what the function writes to its last argument, and returns what it returns.
template <class Value>
auto give_answer(auto function, auto... arguments) {
    Value value{};
    const auto outcome = function(arguments..., &value);
    give(value);
    return outcome;
}

} // namespace hitmask::javascript
