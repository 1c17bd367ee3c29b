// The inner loops, which come in a portable version and a vector version with the same results.
#pragma once

#include "compiler.hpp"
#include "mask/mask.hpp"

#include <atomic>

namespace hm {

/// The cells of a map under a body of up to 32 x 32 pixels. The cells are no larger than that either.
struct Window {
    const uint32_t* indices; ///< Of the top-left cell.
    int64_t index_stride;
    const std::shared_ptr<const hm_mask>* masks;
    int32_t cell_width, cell_height;
    int32_t columns, rows;
    int32_t x, y; ///< The body's position in the top-left cell.

    const uint32_t* cell(int32_t column, int32_t row) const {
        return masks[indices[row * index_stride + column]]->small_rows();
    }
};

struct Kernels {
    const char* name;
    bool (*overlap)(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy);
    int64_t (*overlap_area)(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy);
    bool (*overlap_point)(const hm_mask& a, const hm_mask& b, int32_t dx, int32_t dy, hm_point* out);
    /// The body is rows like a small mask's, of which only the bits in `columns` count.
    bool (*overlap_window)(const Window& window, const uint32_t* body, uint32_t columns);
    /// A bit for each of up to 64 pixels whose fourth byte is above the threshold.
    Word (*pack_alpha)(const uint8_t* pixels, size_t count, uint8_t threshold);
};

extern const Kernels portable_kernels;
#if HM_HAS_AVX2
extern const Kernels avx2_kernels;
#endif
extern std::atomic<const Kernels*> chosen_kernels;

inline const Kernels& kernels() {
    return *chosen_kernels.load(std::memory_order_relaxed);
}

} // namespace hm
