// Makes Python's values. Points, vectors and rectangles become tuples.
#pragma once

#include "python.hpp"

#include <concepts>
#include <string_view>

namespace hitmask::python {

inline Reference to_python(Reference made) {
    return made;
}

template <std::integral Number>
Reference to_python(Number number) {
    return own(std::same_as<Number, bool> ? PyBool_FromLong(number != 0)
                                          : PyLong_FromLongLong(static_cast<long long>(number)));
}

inline Reference to_python(float number) {
    return own(PyFloat_FromDouble(number));
}

/// The library does not check the encoding of a file's names.
inline Reference to_python(std::string_view text) {
    return own(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace"));
}

inline Reference to_python(hm_point point);
inline Reference to_python(hm_vector vector);
inline Reference to_python(hm_rect rect);

template <class... Values>
Reference tuple_of(Values... values) {
    return own(PyTuple_Pack(sizeof...(Values), to_python(std::move(values)).get()...));
}

inline Reference to_python(hm_point point) {
    return tuple_of(point.x, point.y);
}

inline Reference to_python(hm_vector vector) {
    return tuple_of(vector.x, vector.y);
}

inline Reference to_python(hm_rect rect) {
    return tuple_of(rect.x, rect.y, rect.width, rect.height);
}

/// What `ask` writes to its argument if it returns true, and otherwise None.
template <class Value, class Ask>
Reference answer_or_none(Ask ask) {
    Value value{};
    return ask(&value) ? to_python(value) : none();
}

inline void append(PyObject* list, PyObject* item) {
    succeed(PyList_Append(list, item) == 0);
}

/// Of make(0), make(1) and so on.
template <class Count, class Make>
Reference list_of(Count count, Make make) {
    Reference list = own(PyList_New(0));
    for (Count index = 0; index < count; ++index) {
        append(list.get(), to_python(make(index)).get());
    }
    return list;
}

} // namespace hitmask::python
