// The bytes of .hitmask files, put together without the library's writer.
#pragma once

#include <hitmask/hitmask.hpp>

namespace hitmask::test {

using Bytes = std::vector<uint8_t>;

void append_numbers(Bytes& bytes, std::initializer_list<uint32_t> numbers);
/// With the checksum, worked out bit by bit, added at the end.
Bytes sealed(Bytes bytes);
Status status_of(const Bytes& bytes);

struct Section {
    std::string tag;
    Bytes content{};

    Section& numbers(std::initializer_list<uint32_t> values) {
        append_numbers(content, values);
        return *this;
    }
    Section& bytes(std::initializer_list<uint8_t> values) {
        content.insert(content.end(), values);
        return *this;
    }
    Section& text(std::string_view value) {
        numbers({static_cast<uint32_t>(value.size())});
        content.insert(content.end(), value.begin(), value.end());
        return *this;
    }
};

using Sections = std::vector<Section>;

/// Sealed, after the signature and the version.
Bytes file_of(const Sections& sections);

} // namespace hitmask::test
