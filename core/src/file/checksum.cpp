// CRC-32 as zlib and PNG compute it, by slicing-by-8.
#include "bits.hpp"
#include "file/format.hpp"

#include <array>

namespace hm {
namespace {

/// Table k holds the remainder of each byte followed by k zero bytes, so that eight bytes go at a time.
constexpr auto checksum_tables = [] {
    std::array<std::array<uint32_t, 256>, 8> tables{};
    for (uint32_t byte = 0; byte < 256; ++byte) {
        uint32_t remainder = byte;
        for (auto& table : tables) {
            for (int bit = 0; bit < 8; ++bit) {
                remainder = remainder >> 1 ^ (remainder & 1 ? 0xEDB88320 : 0);
            }
            table[byte] = remainder;
        }
    }
    return tables;
}();

} // namespace

uint32_t checksum(std::span<const uint8_t> bytes) {
    uint32_t remainder = UINT32_MAX;
    for (; bytes.size() >= 8; bytes = bytes.subspan(8)) {
        const Word word = load_little_endian(bytes.data(), 8) ^ remainder;
        remainder = 0;
        for (size_t index = 0; index < 8; ++index) {
            remainder ^= checksum_tables[7 - index][word >> 8 * index & 255];
        }
    }
    for (const uint8_t byte : bytes) {
        remainder = remainder >> 8 ^ checksum_tables[0][(remainder ^ byte) & 255];
    }
    return ~remainder;
}

} // namespace hm
