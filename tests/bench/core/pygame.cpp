#include "pygame.hpp"

#include <dlfcn.h>

#include <cstdio>

namespace bench {

/// Columns of 64 pixels follow, a word a row.
struct PygameMask {
    int width;
    int height;
};

namespace {

std::vector<std::string> ask_python() {
    setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1", 1);
    const char* command = R"("${HITMASK_PYTHON:-/usr/bin/python3}" 2>/dev/null -c '
import pygame.mask, sys, sysconfig
print(sysconfig.get_config_var("INSTSONAME"), pygame.mask.__file__, sys.base_prefix, pygame.__version__, sep="\n")')";
    std::vector<std::string> lines;
    if (FILE* pipe = popen(command, "r")) {
        for (char line[4096]; std::fgets(line, sizeof line, pipe);) {
            lines.emplace_back(line).pop_back();
        }
        pclose(pipe);
    }
    return lines;
}

template <class Function>
bool find(void* library, const char* name, Function& function) {
    function = reinterpret_cast<Function>(dlsym(library, name));
    return function != nullptr;
}

} // namespace

std::unique_ptr<Pygame> Pygame::load() {
    const std::vector<std::string> answers = ask_python();
    void* python = answers.size() == 4 ? dlopen(answers[0].c_str(), RTLD_NOW | RTLD_GLOBAL) : nullptr;
    void* module = python ? dlopen(answers[1].c_str(), RTLD_NOW) : nullptr;
    auto pygame = std::make_unique<Pygame>();
    void (*initialize)(int) = nullptr;
    if (!module || !find(module, "bitmask_create", pygame->create) ||
        !find(module, "bitmask_free", pygame->free) || !find(module, "bitmask_clear", pygame->clear) ||
        !find(module, "bitmask_count", pygame->count) || !find(module, "bitmask_overlap", pygame->overlap) ||
        !find(module, "bitmask_overlap_area", pygame->overlap_area) ||
        !find(module, "bitmask_overlap_pos", pygame->overlap_pos) ||
        !find(module, "bitmask_convolve", pygame->convolve) ||
        !find(python, "PyRun_SimpleString", pygame->run_string) ||
        !find(python, "Py_InitializeEx", initialize)) {
        return nullptr;
    }
    pygame->version = answers[3];
    setenv("PYTHONHOME", answers[2].c_str(), 1);
    initialize(0);
    pygame->run("import ctypes, sys; sys.path.append(r'''" +
                answers[1].substr(0, answers[1].rfind("/pygame/")) + "'''); import pygame");
    return pygame;
}

std::shared_ptr<PygameMask> Pygame::mask_of(const hitmask::Bitmap& bitmap) const {
    std::shared_ptr<PygameMask> mask(create(bitmap.width(), bitmap.height()), free);
    auto* words = reinterpret_cast<uint64_t*>(mask.get() + 1);
    for (int32_t y = 0; y < bitmap.height(); ++y) {
        for (size_t strip = 0; strip < bitmap.row(y).size(); ++strip) {
            words[strip * bitmap.height() + y] = bitmap.row(y)[strip];
        }
    }
    return mask;
}

std::string Pygame::surface_of(const uint32_t* pixels, int32_t width, int32_t height) {
    return "pygame.image.frombuffer((ctypes.c_char * " + std::to_string(int64_t{width} * height * 4) +
           ").from_address(" + std::to_string(reinterpret_cast<uintptr_t>(pixels)) + "), (" +
           std::to_string(width) + ", " + std::to_string(height) + "), 'RGBA')";
}

void Pygame::run(const std::string& statements) const {
    if (run_string(statements.c_str()) != 0) {
        std::exit(1);
    }
}

uint64_t Pygame::evaluate(const std::string& expression) const {
    uint64_t value = 0;
    run("ctypes.c_uint64.from_address(" + std::to_string(reinterpret_cast<uintptr_t>(&value)) +
        ").value = " + expression);
    return value;
}

} // namespace bench
