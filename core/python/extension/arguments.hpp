// Reads Python's values. Each function raises an error that says what it expected.
#pragma once

#include "python.hpp"

#include <span>
#include <string_view>

namespace hitmask::python {

[[noreturn]] void fail_for_type(const char* expected, PyObject* given);

/// What an iterable held when it was read. Python code that runs meanwhile cannot change or free them.
class Items {
public:
    explicit Items(PyObject* iterable);
    /// Of a sequence that must have so many.
    Items(PyObject* sequence, size_t count, const char* expected);

    size_t size() const { return static_cast<size_t>(PyTuple_Size(tuple_.get())); }
    PyObject* operator[](size_t index) const {
        return PyTuple_GetItem(tuple_.get(), static_cast<Py_ssize_t>(index));
    }

private:
    Reference tuple_;
};

/// The content of anything with the buffer protocol, which the stable ABI of 3.10 can reach only as a copy.
class Bytes {
public:
    explicit Bytes(PyObject* buffer);

    std::span<const uint8_t> span() const;

private:
    Reference bytes_;
};

/// Any number, rounded down. It stops at the ends of int32_t.
int32_t read_pixel(PyObject* number);
hm_point read_point(PyObject* pair);
hm_rect read_area(PyObject* four);
/// A width and a height that a mask can have.
hm_point read_size(PyObject* pair);
/// A whole number from `low` to `high`.
int64_t read_within(PyObject* number, int64_t low, int64_t high, const char* name);
uint32_t read_unsigned(PyObject* number, const char* name = "an index");
float read_real(PyObject* number);
hm_vector read_vector(PyObject* pair);
bool read_truth(PyObject* object);
/// It lasts as long as the object.
const char* read_text(PyObject* text);
/// The index of the text among the words.
uint32_t read_word(PyObject* text, std::span<const std::string_view> words, const char* expected);

inline hm_flip flip_of(bool flips_x, bool flips_y) {
    return static_cast<hm_flip>((flips_x ? HM_FLIP_X : 0) | (flips_y ? HM_FLIP_Y : 0));
}

} // namespace hitmask::python
