// The bytes of .hitmask files, put together without the library's writer.
#pragma once

#include <hitmask/hitmask.hpp>

namespace hitmask::test {

using Bytes = std::vector<uint8_t>;

void append_numbers(Bytes& bytes, std::initializer_list<uint32_t> numbers);
/// With the checksum, worked out bit by bit, added at the end.
Bytes sealed(Bytes bytes);
Status status_of(const Bytes& bytes);

} // namespace hitmask::test
