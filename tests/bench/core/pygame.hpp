// The peer: pygame's mask module, found and loaded at run time. Nothing of it is linked or copied.
#pragma once

#include <hitmask/hitmask.hpp>

#include <memory>
#include <string>

namespace bench {

struct PygameMask;

struct Pygame {
    /// Asks the Python named by HITMASK_PYTHON, or /usr/bin/python3. Null if it has no pygame.
    static std::unique_ptr<Pygame> load();

    std::shared_ptr<PygameMask> mask_of(const hitmask::Bitmap& bitmap) const;
    /// A Python expression for a surface that shows these RGBA pixels, and does not copy them.
    static std::string surface_of(const uint32_t* pixels, int32_t width, int32_t height);
    /// For what has no C entry point. A statement that fails ends the program.
    void run(const std::string& statements) const;
    /// The value of a Python expression.
    uint64_t evaluate(const std::string& expression) const;

    std::string version;
    PygameMask* (*create)(int width, int height);
    void (*free)(PygameMask*);
    void (*clear)(PygameMask*);
    unsigned (*count)(PygameMask*);
    int (*overlap)(const PygameMask*, const PygameMask*, int dx, int dy);
    int (*overlap_area)(const PygameMask*, const PygameMask*, int dx, int dy);
    int (*overlap_pos)(const PygameMask*, const PygameMask*, int dx, int dy, int* x, int* y);
    void (*convolve)(const PygameMask*, const PygameMask*, PygameMask* out, int dx, int dy);
    int (*run_string)(const char*);
};

} // namespace bench
