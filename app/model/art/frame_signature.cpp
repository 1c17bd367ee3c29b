#include "model/art/frame_signature.hpp"

#include "model/raster/pixels.hpp"

#include <QtEndian>

#include <algorithm>

namespace hitmask::app {
namespace {

/// A level of 15 stands for 255.
constexpr int levelStep = 17;

/// One of the signature's parts of a frame. In a frame of fewer than 4 pixels, parts share them.
QRect partOf(const QRect& frame, int column, int row) {
    const auto edge = [](int part, int length) { return part * length / FrameSignature::side; };
    const QPoint start(edge(column, frame.width()), edge(row, frame.height()));
    const QSize size(edge(column + 1, frame.width()) - start.x(), edge(row + 1, frame.height()) - start.y());
    return {frame.topLeft() + start, size.expandedTo({1, 1})};
}

std::array<int, 4> meanLevels(const QImage& image, const QRect& area) {
    std::array<std::int64_t, 4> sums = {};
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (const QRgb pixel : std::span(pixelRow(image, y) + area.left(), area.width())) {
            const std::int64_t alpha = qAlpha(pixel);
            sums[0] += alpha * qRed(pixel);
            sums[1] += alpha * qGreen(pixel);
            sums[2] += alpha * qBlue(pixel);
            sums[3] += alpha * 255;
        }
    }
    const std::int64_t step = std::int64_t{area.width()} * area.height() * 255 * levelStep;
    std::array<int, 4> levels = {};
    std::ranges::transform(sums, levels.begin(),
                           [step](std::int64_t sum) { return static_cast<int>((sum + step / 2) / step); });
    return levels;
}

} // namespace

FrameSignature::FrameSignature(const QImage& image, const QRect& frame) {
    if (frame.isEmpty()) {
        return;
    }
    qToLittleEndian<quint16>(frame.width(), &m_bytes[0]);
    qToLittleEndian<quint16>(frame.height(), &m_bytes[2]);
    for (int part = 0; part < side * side; ++part) {
        const auto [red, green, blue, alpha] = meanLevels(image, partOf(frame, part % side, part / side));
        m_bytes[sizeBytes + 2 * part] = red + 16 * green;
        m_bytes[sizeBytes + 2 * part + 1] = blue + 16 * alpha;
    }
}

std::optional<FrameSignature> FrameSignature::fromText(const QByteArray& text) {
    FrameSignature signature;
    const auto bytes = QByteArray::fromBase64Encoding(text, QByteArray::AbortOnBase64DecodingErrors);
    if (!bytes || std::cmp_not_equal(bytes.decoded.size(), signature.m_bytes.size())) {
        return std::nullopt;
    }
    std::ranges::copy(bytes.decoded, signature.m_bytes.begin());
    return signature;
}

QByteArray FrameSignature::text() const {
    return QByteArrayView(m_bytes).toByteArray().toBase64();
}

QSize FrameSignature::size() const {
    return {qFromLittleEndian<quint16>(&m_bytes[0]), qFromLittleEndian<quint16>(&m_bytes[2])};
}

FrameSignature::Levels FrameSignature::levels() const {
    Levels levels = {};
    for (std::size_t pair = 0; pair < levels.size() / 2; ++pair) {
        levels[2 * pair] = m_bytes[sizeBytes + pair] % 16;
        levels[2 * pair + 1] = m_bytes[sizeBytes + pair] / 16;
    }
    return levels;
}

QImage FrameSignature::picture() const {
    Levels bytes = levels();
    for (std::uint8_t& byte : bytes) {
        byte *= levelStep;
    }
    return QImage(bytes.data(), side, side, QImage::Format_RGBA8888_Premultiplied)
        .convertToFormat(QImage::Format_ARGB32);
}

} // namespace hitmask::app
