// Reading a turned shape with AVX2, in tiles of 8 x 8 pixels.
#include "kernels/avx2.hpp"

#if HM_HAS_AVX2

namespace hm {
namespace {

/// Each lane's pixel in its top bit, where the lane is inside the shape.
HM_AVX2 inline Vector gathered(const Pixels& pixels, Vector x, Vector y, Vector inside) {
    const Vector word = _mm256_add_epi32(_mm256_mullo_epi32(y, all(pixels.row_step)),
                                         _mm256_mullo_epi32(_mm256_srli_epi32(x, 6), all(pixels.strip_step)));
    const Vector half =
        _mm256_add_epi32(_mm256_add_epi32(word, word), _mm256_and_si256(_mm256_srli_epi32(x, 5), all(1)));
    const Vector halves = _mm256_mask_i32gather_epi32(
        _mm256_setzero_si256(), reinterpret_cast<const int*>(pixels.words), half, inside, 4);
    return _mm256_sllv_epi32(halves, _mm256_andnot_si256(x, all(31)));
}

/// Sampling goes by squares of this side, a vector to a row.
constexpr uint32_t tile_side = 8;

/// The 16 rows of a mask that hold all that a tile reads, if no step is longer than a pixel. Picking from
/// them is several times quicker than gathering.
class NearbyRows {
public:
    HM_AVX2 NearbyRows(const Sampling& sampling, Sampling::Fixed first) {
        const auto least = [](uint32_t start, uint32_t across, uint32_t down) {
            const auto backwards = [](uint32_t step) { return static_cast<int32_t>(step) < 0 ? step : 0; };
            start += (tile_side - 1) * (backwards(across) + backwards(down));
            return positive_part(static_cast<int32_t>(start) >> Sampling::fraction_bits);
        };
        const Pixels& pixels = sampling.pixels;
        const int32_t x = std::min(least(first.x, sampling.across.x, sampling.down.x), pixels.width - 1);
        const int32_t y = std::min(least(first.y, sampling.across.y, sampling.down.y), pixels.height);
        const Word* strip = pixels.words + int64_t{x >> 6} * pixels.strip_step + y;
        const Word* next = strip + (pixels.width > 64 ? pixels.strip_step : 0);
        upper_ = eight_rows(strip, next, x & 63);
        lower_ = eight_rows(strip + 8, next + 8, x & 63);
        last_column_ = all(x + 31);
        top_ = all(y);
    }

    /// As `gathered`.
    HM_AVX2 Vector picked(Vector x, Vector y, Vector inside) const {
        const Vector row = _mm256_sub_epi32(y, top_);
        const Vector own =
            _mm256_blendv_epi8(_mm256_permutevar8x32_epi32(upper_, row),
                               _mm256_permutevar8x32_epi32(lower_, row), _mm256_cmpgt_epi32(row, all(7)));
        return _mm256_and_si256(_mm256_sllv_epi32(own, _mm256_sub_epi32(last_column_, x)), inside);
    }

private:
    /// 32 pixels of each, from `shift` on.
    HM_AVX2 static Vector eight_rows(const Word* strip, const Word* next, int32_t shift) {
        const __m256 first = _mm256_castsi256_ps(funnelled(strip, next, shift));
        const __m256 second = _mm256_castsi256_ps(funnelled(strip + 4, next + 4, shift));
        return _mm256_permute4x64_epi64(_mm256_castps_si256(_mm256_shuffle_ps(first, second, 0x88)), 0xD8);
    }

    Vector upper_;
    Vector lower_;
    Vector last_column_;
    Vector top_;
};

/// For any shape and any steps.
struct Anywhere {
    Anywhere(const Sampling& sampling, Sampling::Fixed /*first*/) : pixels(sampling.pixels) {}
    HM_AVX2 Vector picked(Vector x, Vector y, Vector inside) const { return gathered(pixels, x, y, inside); }

    const Pixels& pixels;
};

/// A tile at a time, from each column that is asked for and not yet read.
template <class Source>
HM_AVX2 void sample_in_tiles(const Sampling sampling, Block& block, Block& doubts) {
    const Vector columns = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    const Vector across_x = _mm256_mullo_epi32(columns, all(sampling.across.x));
    const Vector across_y = _mm256_mullo_epi32(columns, all(sampling.across.y));
    for (uint32_t top = 0; top < block_rows; top += tile_side) {
        Word solid[tile_side] = {};
        Word doubtful[tile_side] = {};
        for (Word left = joined_rows(std::span(block).subspan(top, tile_side)); left != 0;) {
            const auto column = static_cast<uint32_t>(std::countr_zero(left));
            const Sampling::Fixed first = sampling.at(column, top);
            const Source source(sampling, first);
            Vector fine_x = _mm256_add_epi32(all(first.x), across_x);
            Vector fine_y = _mm256_add_epi32(all(first.y), across_y);
            for (uint32_t row = 0; row < tile_side; ++row) {
                const Vector x = _mm256_srli_epi32(fine_x, Sampling::fraction_bits);
                const Vector y = _mm256_srli_epi32(fine_y, Sampling::fraction_bits);
                const Vector inside = _mm256_and_si256(_mm256_cmpgt_epi32(all(sampling.pixels.width), x),
                                                       _mm256_cmpgt_epi32(all(sampling.pixels.height), y));
                solid[row] |= top_of_lanes(source.picked(x, y, inside)) << column;
                const Vector fraction = _mm256_and_si256(_mm256_min_epu16(fine_x, fine_y), all(0xFFFF));
                doubtful[row] |= top_of_lanes(_mm256_sub_epi32(fraction, all(2 * int64_t{Sampling::error})))
                                 << column;
                fine_x = _mm256_add_epi32(fine_x, all(sampling.down.x));
                fine_y = _mm256_add_epi32(fine_y, all(sampling.down.y));
            }
            left &= ~low_bits(tile_side) << column;
        }
        for (uint32_t row = 0; row < tile_side; ++row) {
            doubts[top + row] = doubtful[row] & block[top + row];
            block[top + row] &= solid[row];
        }
    }
}

} // namespace

void avx2_sample(const Sampling& sampling, Block& block, Block& doubts) {
    const auto is_short = [](Sampling::Fixed step) {
        return std::max(std::abs(static_cast<int32_t>(step.x)), std::abs(static_cast<int32_t>(step.y))) <=
               1 << Sampling::fraction_bits;
    };
    if (sampling.pixels.of_mask && is_short(sampling.across) && is_short(sampling.down)) {
        sample_in_tiles<NearbyRows>(sampling, block, doubts);
    } else {
        sample_in_tiles<Anywhere>(sampling, block, doubts);
    }
}

} // namespace hm

#endif
