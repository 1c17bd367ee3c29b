#pragma once

#include <QByteArray>

#include <optional>

/// Each gives nothing unless the data unpacks to exactly `size` bytes, and never unpacks more than that.
namespace hitmask::app {

/// Takes a zlib or a gzip stream.
std::optional<QByteArray> inflated(QByteArrayView data, qsizetype size);
std::optional<QByteArray> unpackedZstandard(QByteArrayView data, qsizetype size);

} // namespace hitmask::app
