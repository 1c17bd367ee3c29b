// What the files of AVX2 kernels share.
#pragma once

#include "kernels/kernels.hpp"

#if HM_HAS_AVX2

#include <immintrin.h>

namespace hm {

using Vector = __m256i;

HM_AVX2 inline Vector load(const void* from) {
    return _mm256_loadu_si256(static_cast<const Vector*>(from));
}

/// The top bit of each 32-bit lane.
HM_AVX2 inline Word top_of_lanes(Vector lanes) {
    return static_cast<Word>(_mm256_movemask_ps(_mm256_castsi256_ps(lanes)));
}

/// In every 32-bit lane.
HM_AVX2 inline Vector all(int64_t value) {
    return _mm256_set1_epi32(static_cast<int32_t>(value));
}

/// As `funnel`, for four rows.
HM_AVX2 inline Vector funnelled(const Word* low, const Word* high, int64_t shift) {
    return _mm256_or_si256(_mm256_srlv_epi64(load(low), _mm256_set1_epi64x(shift)),
                           _mm256_sllv_epi64(load(high), _mm256_set1_epi64x(64 - shift)));
}

void avx2_sample(const Sampling& sampling, Block& block, Block& doubts);

} // namespace hm

#endif
