// Chooses the kernels, once, as the library loads.
#include "kernels/kernels.hpp"

namespace hm {

// A query from another file's static initialiser may come before the choice; it gets the portable kernels.
constinit std::atomic<const Kernels*> chosen_kernels = &portable_kernels;

namespace {

const Kernels* fastest_kernels() {
#if HM_HAS_AVX2
    if (processor_has_avx2()) {
        return &avx2_kernels;
    }
#endif
    return &portable_kernels;
}

const struct ChooseKernels {
    ChooseKernels() { hm_allow_vector_code(true); }
} choose_kernels;

} // namespace
} // namespace hm

void hm_allow_vector_code(bool allow) {
    hm::chosen_kernels = allow ? hm::fastest_kernels() : &hm::portable_kernels;
}

const char* hm_kernel_name() {
    return hm::kernels().name;
}
