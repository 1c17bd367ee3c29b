#include "editing/commands/copied_masks.hpp"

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
    stream << masks.isPart;
    for (const auto& [offset, piece] : masks.pieces) {
        const Bitmap& mask = piece.pixels;
        QByteArray bits(bytesInRow(sizeOf(mask)) * mask.height(), 0);
        if (!bits.isEmpty()) {
            mask.to_bits(reinterpret_cast<std::uint8_t*>(bits.data()), bytesInRow(sizeOf(mask)));
        }
        stream << qint32{offset} << piece.pivot << sizeOf(mask) << bits;
    }
    return bytes;
}

CopiedMasks copiedMasksIn(const QByteArray& bytes) {
    CopiedMasks masks;
    QDataStream stream(bytes);
    for (stream >> masks.isPart; !stream.atEnd();) {
        qint32 offset = 0;
        QPointF pivot;
        QSize size;
        QByteArray bits;
        stream >> offset >> pivot >> size >> bits;
        if (stream.status() != QDataStream::Ok || offset < 0 || offset >= limits::framesInSheet ||
            !(pivot.manhattanLength() <= 4 * limits::imageSide) || !size.isValid() ||
            std::max(size.width(), size.height()) > limits::imageSide ||
            bits.size() != bytesInRow(size) * size.height()) {
            return {};
        }
        masks.pieces[offset] = {
            bits.isEmpty() ? Bitmap()
                           : Bitmap::from_bits(reinterpret_cast<const std::uint8_t*>(bits.constData()),
                                               size.width(), size.height(), bytesInRow(size)),
            pivot};
    }
    return masks;
}

} // namespace hitmask::app
