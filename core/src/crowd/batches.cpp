// Many tests in one call.
#include "kernels/kernels.hpp"

namespace hm {
namespace {

/// Eight bits as eight bytes of 0 or 1, lowest first.
constexpr auto bytes_of_bits = [] {
    std::array<std::array<bool, 8>, 256> table{};
    for (size_t index = 0; index < table.size() * 8; ++index) {
        table[index / 8][index % 8] = (index / 8 >> index % 8 & 1) != 0;
    }
    return table;
}();

/// Writes out what answer(first, count, ahead) says of each batch, and counts the hits.
template <class Answer>
size_t answer_in_batches(size_t count, bool* hits, Answer answer) {
    size_t total = 0;
    for (size_t first = 0; first < count; first += batch_size) {
        const size_t size = std::min(count - first, batch_size);
        const Word bits = answer(first, size, std::min(count - first - size, batch_size));
        total += static_cast<size_t>(count_bits(bits));
        std::array<bool, 8> answers[batch_size / 8];
        for (size_t part = 0; part < std::size(answers); ++part) {
            answers[part] = bytes_of_bits[bits >> 8 * part & 0xFF];
        }
        if (hits != nullptr) {
            std::memcpy(hits + first, answers, size * sizeof(bool));
        }
    }
    return total;
}

} // namespace
} // namespace hm

using namespace hm;

size_t hm_overlap_pairs(const hm_pair_test* tests, size_t count, bool* hits) {
    return answer_in_batches(count, hits, [&](size_t first, size_t size, size_t ahead) -> Word {
        // A shorter struct would lack the second mask, which then counts as NULL.
        if (!tests || tests->size < sizeof(hm_pair_test)) {
            return 0;
        }
        return kernels().overlap_pairs(
            {reinterpret_cast<const std::byte*>(tests) + first * tests->size, tests->size, size, ahead});
    });
}

size_t hm_overlap_sprites(const hm_sprite* one, const hm_sprite* others, size_t count, bool* hits) {
    return answer_in_batches(count, hits, [&](size_t first, size_t size, size_t ahead) {
        return one && one->mask && others ? kernels().overlap_sprites({*one, others + first, size, ahead})
                                          : 0;
    });
}
