// Frames that stand on their pivots, each given as a tuple. _character.py makes it pleasant.
#include "objects.hpp"

namespace hitmask::python {
namespace {

struct Stance {
    explicit Stance(PyObject* tuple) : parts(tuple, 7, "a character's stance") {}

    Items parts; ///< So that the file stays alive.
    hm_character plain{.size = sizeof(hm_character),
                       .file = read_object<LoadedFile>(parts[0]).own.get(),
                       .sheet = read_unsigned(parts[1]),
                       .frame = read_unsigned(parts[2]),
                       .at = read_point(parts[3]),
                       .flip = flip_of(read_truth(parts[4]), read_truth(parts[5])),
                       .degrees = read_real(parts[6])};
};

template <auto function, class... Out>
bool ask_both(PyObject* first, PyObject* first_layer, PyObject* second, PyObject* second_layer, Out... out) {
    const Stance a(first);
    const Stance b(second);
    return function(&a.plain, read_unsigned(first_layer), &b.plain, read_unsigned(second_layer), out...);
}

Reference character_hits(PyObject*, PyObject* a, PyObject* a_layer, PyObject* b, PyObject* b_layer) {
    return to_python(ask_both<hm_character_hits>(a, a_layer, b, b_layer));
}

Reference character_hit_point(PyObject*, PyObject* a, PyObject* a_layer, PyObject* b, PyObject* b_layer) {
    return answer_or_none<hm_point>(
        [&](hm_point* out) { return ask_both<hm_character_hit_point>(a, a_layer, b, b_layer, out); });
}

Reference character_hits_map(PyObject*, PyObject* tuple, PyObject* layer, PyObject* map) {
    const Stance stance(tuple);
    return to_python(hm_character_hits_map(&stance.plain, read_unsigned(layer), read_map(map)));
}

Reference character_bounds(PyObject*, PyObject* tuple, PyObject* layer) {
    const Stance stance(tuple);
    return to_python(hm_character_bounds(&stance.plain, read_unsigned(layer)));
}

Reference character_point(PyObject*, PyObject* tuple, PyObject* name) {
    const Stance stance(tuple);
    return answer_or_none<hm_vector>(
        [&](hm_vector* out) { return hm_character_point(&stance.plain, read_text(name), out); });
}

Reference character_corner(PyObject*, PyObject* tuple) {
    const Stance stance(tuple);
    return to_python(hm_character_corner(&stance.plain));
}

} // namespace

void add_characters(PyObject* module) {
    static PyMethodDef functions[] = {by_position<character_hits>("character_hits"),
                                      by_position<character_hit_point>("character_hit_point"),
                                      by_position<character_hits_map>("character_hits_map"),
                                      by_position<character_bounds>("character_bounds"),
                                      by_position<character_point>("character_point"),
                                      by_position<character_corner>("character_corner"),
                                      {}};
    succeed(PyModule_AddFunctions(module, functions) == 0);
}

} // namespace hitmask::python
