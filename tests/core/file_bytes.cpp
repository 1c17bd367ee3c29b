#include "file_bytes.hpp"

#include <gtest/gtest.h>

namespace hitmask::test {

void append_numbers(Bytes& bytes, std::initializer_list<uint32_t> numbers) {
    for (const uint32_t number : numbers) {
        for (int shift = 0; shift < 32; shift += 8) {
            bytes.push_back(static_cast<uint8_t>(number >> shift));
        }
    }
}

Bytes sealed(Bytes bytes) {
    uint32_t remainder = UINT32_MAX;
    for (const uint8_t byte : bytes) {
        remainder ^= byte;
        for (int bit = 0; bit < 8; ++bit) {
            remainder = remainder & 1 ? remainder >> 1 ^ 0xEDB88320 : remainder >> 1;
        }
    }
    append_numbers(bytes, {~remainder});
    return bytes;
}

Status status_of(const Bytes& bytes) {
    Status status = HM_OK;
    const bool loaded = File::load(bytes, &status).has_value();
    EXPECT_EQ(loaded, status == HM_OK);
    return status;
}

Bytes file_of(const Sections& sections) {
    Bytes bytes{0x89, 'H', 'M', 'A', 'S', 'K', '\r', '\n', 1, 0, 0, 0};
    for (const Section& section : sections) {
        bytes.insert(bytes.end(), section.tag.begin(), section.tag.end());
        append_numbers(bytes, {static_cast<uint32_t>(section.content.size())});
        bytes.insert(bytes.end(), section.content.begin(), section.content.end());
    }
    return sealed(bytes);
}

} // namespace hitmask::test
