// The inner loop of growing a bitmap, for each instruction set to vectorise in its own way.
#pragma once

#include "bits.hpp"
#include "compiler.hpp"

namespace hm {

HM_INLINE void spread_words(Word* HM_RESTRICT to, const Word* from, int64_t count, int64_t step,
                            const Word* first, const Word* second) {
    for (int64_t index = 0; index < count; ++index) {
        to[index] = from[index] | from[index] << step | from[index - 1] >> (64 - step) | from[index] >> step |
                    from[index + 1] << (64 - step) | first[index] | second[index];
    }
}

} // namespace hm
