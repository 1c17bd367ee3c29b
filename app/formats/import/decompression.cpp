#include "formats/import/decompression.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace hitmask::app {

bool canInflate(std::int64_t packedSize, std::int64_t size) {
    constexpr int bestRatio = 1032;
    return size / bestRatio <= packedSize;
}

std::optional<QByteArray> inflated(QByteArrayView data, qsizetype size) {
    constexpr int eitherHeader = 32;
    if (!canInflate(data.size(), size)) {
        return std::nullopt;
    }
    QByteArray bytes(size, Qt::Uninitialized);
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(data.data());
    stream.avail_in = static_cast<uInt>(data.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(size);
    const bool isWhole = inflateInit2(&stream, MAX_WBITS + eitherHeader) == Z_OK &&
                         inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return isWhole ? std::optional(bytes) : std::nullopt;
}

std::optional<QByteArray> unpackedZstandard(QByteArrayView data, qsizetype size) {
    QByteArray bytes(size, Qt::Uninitialized);
    const std::size_t made = ZSTD_decompress(bytes.data(), size, data.data(), data.size());
    return made == static_cast<std::size_t>(size) ? std::optional(bytes) : std::nullopt;
}

} // namespace hitmask::app
