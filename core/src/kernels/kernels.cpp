// Chooses the kernels, once, as the library loads.
#include "kernels/kernels.hpp"

#include <string_view>

namespace hm {

// A query from another file's static initialiser may come before the choice; it gets the portable kernels.
constinit std::atomic<const Kernels*> chosen_kernels = &portable_kernels;

namespace {

/// Those that this build has and this processor can run, from the slowest; null past the last.
const Kernels* usable_kernels(size_t index) {
    std::array<const Kernels*, 3> usable{};
    size_t count = 0;
    usable[count++] = &portable_kernels;
#if HM_HAS_SIMD128
    usable[count++] = &simd128_kernels;
#endif
#if HM_HAS_AVX2
    if (processor_has_avx2()) {
        usable[count++] = &avx2_kernels;
    }
#endif
    return index < count ? usable[index] : nullptr;
}

const struct ChooseKernels {
    ChooseKernels() { hm_allow_vector_code(true); }
} choose_kernels;

} // namespace
} // namespace hm

using namespace hm;

void hm_allow_vector_code(bool allow) {
    size_t index = 0;
    while (allow && usable_kernels(index + 1)) {
        ++index;
    }
    chosen_kernels = usable_kernels(index);
}

const char* hm_kernel_name() {
    return kernels().name;
}

const char* hm_usable_kernel(size_t index) {
    const Kernels* usable = usable_kernels(index);
    return usable ? usable->name : nullptr;
}

bool hm_use_kernel(const char* name) {
    for (size_t index = 0; name && usable_kernels(index); ++index) {
        if (std::string_view(name) == usable_kernels(index)->name) {
            chosen_kernels = usable_kernels(index);
            return true;
        }
    }
    return false;
}
