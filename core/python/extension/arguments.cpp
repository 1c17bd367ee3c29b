#include "arguments.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstring>

namespace hitmask::python {
namespace {

double read_double(PyObject* number) {
    const double value = PyFloat_AsDouble(number);
    succeed(value != -1 || !PyErr_Occurred());
    return value;
}

} // namespace

void fail_for_type(const char* expected, PyObject* given) {
    fail(PyExc_TypeError, "expected %s, not %R", expected, given);
}

Items::Items(PyObject* iterable)
    : tuple_(PyTuple_CheckExact(iterable) ? share(iterable) : own(PySequence_Tuple(iterable))) {}

Items::Items(PyObject* sequence, size_t count, const char* expected) {
    if (PyTuple_CheckExact(sequence) || PySequence_Check(sequence)) {
        *this = Items(sequence);
    }
    if (!tuple_ || size() != count) {
        fail_for_type(expected, sequence);
    }
}

Bytes::Bytes(PyObject* buffer)
    : bytes_(PyBytes_Check(buffer) ? share(buffer)
                                   : own(PyBytes_FromObject(own(PyMemoryView_FromObject(buffer)).get()))) {}

std::span<const uint8_t> Bytes::span() const {
    return {reinterpret_cast<const uint8_t*>(PyBytes_AsString(bytes_.get())),
            static_cast<size_t>(PyBytes_Size(bytes_.get()))};
}

int32_t read_pixel(PyObject* number) {
    if (PyLong_CheckExact(number)) {
        int overflow = 0;
        const long value = PyLong_AsLongAndOverflow(number, &overflow);
        if (overflow != 0) {
            return overflow < 0 ? INT32_MIN : INT32_MAX;
        }
        return static_cast<int32_t>(std::clamp<long>(value, INT32_MIN, INT32_MAX));
    }
    const double value = read_double(number);
    if (std::isnan(value)) {
        fail(PyExc_ValueError, "expected a number of pixels, not %R", number);
    }
    return hm_to_pixel(value);
}

hm_point read_point(PyObject* pair) {
    const Items items(pair, 2, "(x, y)");
    return {read_pixel(items[0]), read_pixel(items[1])};
}

hm_rect read_area(PyObject* four) {
    const Items items(four, 4, "(x, y, width, height)");
    return {read_pixel(items[0]), read_pixel(items[1]), read_pixel(items[2]), read_pixel(items[3])};
}

hm_point read_size(PyObject* pair) {
    const Items items(pair, 2, "(width, height)");
    const hm_point size{read_pixel(items[0]), read_pixel(items[1])};
    if (std::min(size.x, size.y) < 0 || std::max(size.x, size.y) > HM_MAX_SIDE) {
        fail(PyExc_ValueError, "a side must be from 0 to %d pixels, but the size is %R", HM_MAX_SIDE, pair);
    }
    return size;
}

int64_t read_within(PyObject* number, int64_t low, int64_t high, const char* name) {
    int overflow = 0;
    const long long value = PyLong_AsLongLongAndOverflow(number, &overflow);
    succeed(value != -1 || !PyErr_Occurred());
    if (overflow != 0 || value < low || value > high) {
        fail(PyExc_ValueError, "%s must be from %lld to %lld, not %R", name, static_cast<long long>(low),
             static_cast<long long>(high), number);
    }
    return value;
}

uint32_t read_unsigned(PyObject* number, const char* name) {
    return static_cast<uint32_t>(read_within(number, 0, UINT32_MAX, name));
}

float read_real(PyObject* number) {
    const double value = read_double(number);
    if (!(std::abs(value) <= FLT_MAX)) {
        fail(PyExc_ValueError, "expected a finite number, not %R", number);
    }
    return static_cast<float>(value);
}

hm_vector read_vector(PyObject* pair) {
    const Items items(pair, 2, "(x, y)");
    return {read_real(items[0]), read_real(items[1])};
}

bool read_truth(PyObject* object) {
    const int truth = PyObject_IsTrue(object);
    succeed(truth >= 0);
    return truth != 0;
}

const char* read_text(PyObject* text) {
    if (!PyUnicode_Check(text)) {
        fail_for_type("a str", text);
    }
    Py_ssize_t length = 0;
    const char* bytes = PyUnicode_AsUTF8AndSize(text, &length);
    succeed(bytes != nullptr);
    if (std::cmp_not_equal(std::strlen(bytes), length)) {
        fail(PyExc_ValueError, "a name cannot have a null character, as %R does", text);
    }
    return bytes;
}

uint32_t read_word(PyObject* text, std::span<const std::string_view> words, const char* expected) {
    const auto found = std::find(words.begin(), words.end(), read_text(text));
    if (found == words.end()) {
        fail(PyExc_ValueError, "expected %s, not %R", expected, text);
    }
    return static_cast<uint32_t>(found - words.begin());
}

} // namespace hitmask::python
