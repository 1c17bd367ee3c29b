#pragma once

#include <QByteArray>

#include <optional>

namespace hitmask::app {

/// Whether zlib data of the first size could hold as many bytes as the second.
bool canInflate(std::int64_t packedSize, std::int64_t size);

/// These give nothing unless the data unpacks to exactly `size` bytes, and never unpack more than that.
/// The first takes a zlib or a gzip stream.
std::optional<QByteArray> inflated(QByteArrayView data, qsizetype size);
std::optional<QByteArray> unpackedZstandard(QByteArrayView data, qsizetype size);

} // namespace hitmask::app
