// The module's types. None can be subclassed, and none refers to anything that could refer back to it.
#pragma once

#include "arguments.hpp"
#include "results.hpp"

#include <hitmask/hitmask.h>

namespace hitmask::python {

/// A Python object with a C++ value in it.
template <class Value>
struct Object {
    PyObject head;
    Value value;

    static inline PyTypeObject* type = nullptr;
};

template <class Value>
bool is_a(PyObject* object) {
    return Py_TYPE(object) == Object<Value>::type;
}

template <class Value>
Value& value_of(PyObject* object) {
    return reinterpret_cast<Object<Value>*>(object)->value;
}

template <class Value>
Value& read_object(PyObject* object) {
    if (!is_a<Value>(object)) {
        fail_for_type(Value::expected, object);
    }
    return value_of<Value>(object);
}

template <class Value>
Reference make_object(Value value) {
    Reference object = own(PyType_GenericAlloc(Object<Value>::type, 0));
    new (&value_of<Value>(object.get())) Value(std::move(value));
    return object;
}

/// The tables must last as long as the type. With no constructor, Python cannot make one.
template <class Value>
void add_type(PyObject* module, const char* name, const char* help, PyMethodDef* methods,
              PyGetSetDef* properties, PyCFunctionWithKeywords constructor) {
    const destructor destroy = [](PyObject* self) {
        value_of<Value>(self).~Value();
        PyObject_Free(self);
        Py_DECREF(Object<Value>::type);
    };
    PyType_Slot slots[] = {{Py_tp_dealloc, reinterpret_cast<void*>(destroy)},
                           {Py_tp_doc, const_cast<char*>(help)},
                           {Py_tp_methods, methods},
                           {Py_tp_getset, properties},
                           {constructor ? Py_tp_new : 0, reinterpret_cast<void*>(constructor)},
                           {}};
    const unsigned long flags =
        Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE | (constructor ? 0 : Py_TPFLAGS_DISALLOW_INSTANTIATION);
    PyType_Spec spec{name, sizeof(Object<Value>), 0, static_cast<unsigned>(flags), slots};
    Object<Value>::type = reinterpret_cast<PyTypeObject*>(own(PyType_FromSpec(&spec)).release());
    succeed(PyModule_AddType(module, Object<Value>::type) == 0);
}

template <auto free_function>
struct FreeWith {
    void operator()(auto* handle) const { free_function(handle); }
};
template <class Handle, auto free_function>
using Owned = std::unique_ptr<Handle, FreeWith<free_function>>;

struct Mask {
    const hm_mask* handle;
    /// One of these two keeps it.
    Owned<hm_mask, hm_mask_free> own;
    Reference file;
};

struct Pose {
    Reference mask;
    hm_transform transform;
};

struct TileMap {
    static constexpr const char* expected = "a hitmask.core.TileMap";

    Owned<hm_map, hm_map_free> own;
};

struct LoadedFile {
    static constexpr const char* expected = "a loaded file";

    Owned<hm_file, hm_file_free> own;
};

/// A Mask or a Pose, as queries take it. It lasts as long as the object.
struct Figure {
    const hm_mask* mask;
    const hm_transform* transform;
};

/// As fail_for_type, and says how to get a Mask from what is nearly one.
[[noreturn]] inline void fail_for_mask(const char* expected, PyObject* given) {
    if (is_a<Pose>(given)) {
        fail(PyExc_TypeError, "expected %s, not a Pose; its build() gives a Mask and an offset", expected);
    }
    if (PyObject_HasAttrString(given, "overlap_mask") != 0) {
        fail(PyExc_TypeError, "expected %s, not pygame's mask; convert it with hitmask.core.from_pygame",
             expected);
    }
    fail_for_type(expected, given);
}

inline const hm_mask* read_mask(PyObject* object) {
    if (!is_a<Mask>(object)) {
        fail_for_mask("a hitmask.core.Mask", object);
    }
    return value_of<Mask>(object).handle;
}

inline hm_map* read_map(PyObject* object) {
    return read_object<TileMap>(object).own.get();
}

inline Figure read_figure(PyObject* object) {
    if (is_a<Mask>(object)) {
        return {value_of<Mask>(object).handle, nullptr};
    }
    if (!is_a<Pose>(object)) {
        fail_for_mask("a hitmask.core.Mask or Pose", object);
    }
    const Pose& pose = value_of<Pose>(object);
    return {value_of<Mask>(pose.mask.get()).handle, &pose.transform};
}

/// Of what `make` writes to its argument, as the library's functions do.
template <class Make>
Reference make_mask(Make make) {
    hm_mask* mask = nullptr;
    check(make(&mask));
    return make_object(Mask{mask, Owned<hm_mask, hm_mask_free>(mask), nullptr});
}

template <class Make>
Reference make_map(Make make) {
    hm_map* map = nullptr;
    check(make(&map));
    return make_object(TileMap{Owned<hm_map, hm_map_free>(map)});
}

void add_contact(PyObject* module);
void add_masks(PyObject* module);
void add_tile_map(PyObject* module);
void add_mover(PyObject* module);
void add_crowds(PyObject* module);
void add_file(PyObject* module);
void add_characters(PyObject* module);

} // namespace hitmask::python
