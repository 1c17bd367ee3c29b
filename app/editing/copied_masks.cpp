#include "editing/copied_masks.hpp"

#include "model/base/limits.hpp"

#include <QDataStream>
#include <QIODevice>

namespace hitmask::app {
namespace {

qsizetype bytesInRow(QSize size) {
    return (size.width() + 7) / 8;
}

} // namespace

QByteArray bytesOf(const CopiedMasks& masks) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const auto& [offset, mask] : masks) {
        QByteArray bits(bytesInRow(sizeOf(mask)) * mask.height(), 0);
        if (!bits.isEmpty()) {
            mask.to_bits(reinterpret_cast<std::uint8_t*>(bits.data()), bytesInRow(sizeOf(mask)));
        }
        stream << qint32{offset} << sizeOf(mask) << bits;
    }
    return bytes;
}

CopiedMasks copiedMasksIn(const QByteArray& bytes) {
    CopiedMasks masks;
    for (QDataStream stream(bytes); !stream.atEnd();) {
        qint32 offset = 0;
        QSize size;
        QByteArray bits;
        stream >> offset >> size >> bits;
        if (stream.status() != QDataStream::Ok || offset < 0 || offset >= limits::framesInSheet ||
            !size.isValid() || std::max(size.width(), size.height()) > limits::imageSide ||
            bits.size() != bytesInRow(size) * size.height()) {
            return {};
        }
        masks[offset] = bits.isEmpty()
                            ? Bitmap()
                            : Bitmap::from_bits(reinterpret_cast<const std::uint8_t*>(bits.constData()),
                                                size.width(), size.height(), bytesInRow(size));
    }
    return masks;
}

} // namespace hitmask::app
