// Python's stable ABI, with references that release themselves and errors as exceptions.
#pragma once

#define PY_SSIZE_T_CLEAN
#define Py_LIMITED_API 0x030A0000
#include <Python.h>

#include <hitmask/base.h>

#include <exception>
#include <memory>
#include <span>
#include <utility>

namespace hitmask::python {

/// Python's error is set, and the call is on its way back to Python.
struct Raised : std::exception {};

template <class... Values>
[[noreturn]] void fail(PyObject* type, const char* format, Values... values) {
    PyErr_Format(type, format, values...);
    throw Raised();
}

inline void check(hm_status status) {
    if (status != HM_OK) {
        fail(status == HM_ERROR_OUT_OF_MEMORY ? PyExc_MemoryError : PyExc_ValueError, "%s",
             hm_status_message(status));
    }
}

/// For the result of a call that has set Python's error if it failed.
inline void succeed(bool has_succeeded) {
    if (!has_succeeded) {
        throw Raised();
    }
}

struct Release {
    void operator()(PyObject* object) const { Py_DECREF(object); }
};
using Reference = std::unique_ptr<PyObject, Release>;

/// Takes over a new reference, which is null after a failure.
inline Reference own(PyObject* object) {
    succeed(object != nullptr);
    return Reference(object);
}

inline Reference share(PyObject* object) {
    Py_INCREF(object);
    return Reference(object);
}

inline Reference none() {
    return share(Py_None);
}

template <class Work>
PyObject* guarded(Work work) noexcept {
    try {
        return work().release();
    } catch (const Raised&) {
        return nullptr;
    } catch (const std::exception&) {
        // All else comes from a container that cannot grow.
        return PyErr_NoMemory();
    }
}

// ---- Rows for a table of methods. Each function takes `self` first, and returns a Reference. ----

template <class Function>
PyCFunction any_function(Function* function) {
    return reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(function));
}

/// What the function is called in Python, which does not tell a function its own name.
template <auto function>
inline const char* name_of = nullptr;

[[noreturn]] inline void fail_for_count(const char* name, size_t expected, std::span<PyObject* const> given) {
    const bool has_loose_number =
        expected > 0 && given.size() > expected && PyNumber_Check(given.back()) != 0;
    fail(PyExc_TypeError, "%s() takes %zu argument%s, not %zu%s", name, expected, expected == 1 ? "" : "s",
         given.size(), has_loose_number ? "; give a position, a size or a rectangle as one tuple" : "");
}

template <auto function, size_t... indices>
PyObject* call_by_position(PyObject* self, PyObject* const* arguments, Py_ssize_t count) {
    return guarded([&] {
        if (count != sizeof...(indices)) {
            fail_for_count(name_of<function>, sizeof...(indices), {arguments, static_cast<size_t>(count)});
        }
        return function(self, arguments[indices]...);
    });
}

template <class... Arguments>
constexpr auto indices_of(Reference (*)(PyObject*, Arguments...)) {
    return std::index_sequence_for<Arguments...>();
}

/// The function has a parameter for each argument. This is the quickest way in.
template <auto function>
PyMethodDef by_position(const char* name, const char* help = nullptr, int flags = 0) {
    const auto caller = []<size_t... indices>(std::index_sequence<indices...>) {
        return any_function(call_by_position<function, indices...>);
    };
    name_of<function> = name;
    return {name, caller(indices_of(function)), METH_FASTCALL | flags, help};
}

/// The arguments of a call that may have keywords.
struct Call {
    PyObject* arguments;
    PyObject* keywords;

    /// As PyArg_ParseTupleAndKeywords, with a name for each place.
    template <class... Places>
    void parse(const char* format, const char* const (&names)[sizeof...(Places) + 1],
               Places*... places) const {
        succeed(PyArg_ParseTupleAndKeywords(arguments, keywords, format, const_cast<char**>(names),
                                            places...) != 0);
    }
};

template <auto function>
PyObject* call_with_keywords(PyObject* self, PyObject* arguments, PyObject* keywords) {
    return guarded([&] { return function(self, Call{arguments, keywords}); });
}

template <auto function>
PyMethodDef with_keywords(const char* name, const char* help, int flags = 0) {
    return {name, any_function(call_with_keywords<function>), METH_VARARGS | METH_KEYWORDS | flags, help};
}

template <auto function>
PyGetSetDef property(const char* name, const char* help) {
    const getter get = [](PyObject* self, void*) { return guarded([&] { return function(self); }); };
    return {name, get, nullptr, help, nullptr};
}

} // namespace hitmask::python
