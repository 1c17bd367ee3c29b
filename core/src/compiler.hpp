// Everything that depends on the compiler or the processor.
#pragma once

#if !defined(HITMASK_NO_VECTOR_CODE) && !defined(HITMASK_NO_AVX2) &&                                         \
    (defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC)))
#define HM_HAS_AVX2 1
#else
#define HM_HAS_AVX2 0
#endif

// GCC's and Clang's vector extensions, where they become real instructions and lanes lie in the order of
// memory.
#if !defined(HITMASK_NO_VECTOR_CODE) && defined(__GNUC__) &&                                                 \
    (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__)) &&                               \
    __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define HM_HAS_SIMD128 1
#else
#define HM_HAS_SIMD128 0
#endif

#if defined(__GNUC__) || defined(__clang__)
#define HM_INLINE inline __attribute__((always_inline))
#define HM_NOINLINE __attribute__((noinline))
// Lets one function use AVX2, so that the library as a whole still runs on any processor.
#define HM_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define HM_INLINE __forceinline
#define HM_NOINLINE __declspec(noinline)
#define HM_AVX2
#endif

// Before a short loop that is to be vectorised: GCC would unroll it first, and then find no loop.
#if defined(__GNUC__) && !defined(__clang__)
#define HM_KEEP_LOOP _Pragma("GCC unroll 1")
#else
#define HM_KEEP_LOOP
#endif

#define HM_RESTRICT __restrict

#if HM_HAS_AVX2 && defined(_MSC_VER)
#include <intrin.h>
#endif

namespace hm {

/// A hint that the memory will be read soon.
inline void prefetch([[maybe_unused]] const void* memory) {
#if defined(__GNUC__) || defined(__clang__)
    __builtin_prefetch(memory);
#endif
}

#if HM_HAS_AVX2 && defined(_MSC_VER)
HM_AVX2 inline bool processor_has_avx2() {
    int basic[4];
    int extended[4];
    __cpuid(basic, 1);
    __cpuidex(extended, 7, 0);
    const bool system_saves_registers = (basic[2] >> 27 & 1) != 0 && (_xgetbv(0) & 6) == 6;
    const int avx2_and_bmi = 1 << 3 | 1 << 5 | 1 << 8;
    return system_saves_registers && (extended[1] & avx2_and_bmi) == avx2_and_bmi;
}
#elif HM_HAS_AVX2
inline bool processor_has_avx2() {
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
}
#endif

} // namespace hm
