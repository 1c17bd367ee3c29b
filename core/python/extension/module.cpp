// hitmask.core.native. Every call holds the interpreter's lock, which is all the locking that maps need.
#include "objects.hpp"

using namespace hitmask::python;

PyMODINIT_FUNC PyInit_native() {
    static PyModuleDef definition{PyModuleDef_HEAD_INIT,
                                  "hitmask.core.native",
                                  nullptr,
                                  -1,
                                  nullptr,
                                  nullptr,
                                  nullptr,
                                  nullptr,
                                  nullptr};
    return guarded([] {
        Reference module = own(PyModule_Create(&definition));
        for (const auto add :
             {add_contact, add_masks, add_tile_map, add_mover, add_crowds, add_file, add_characters}) {
            add(module.get());
        }
        return module;
    });
}
