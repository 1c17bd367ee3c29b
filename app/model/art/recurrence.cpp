#include "model/art/recurrence.hpp"

#include "model/raster/pixels.hpp"

#include <algorithm>
#include <random>
#include <utility>

namespace hitmask::app {

Recurrence::Recurrence(const QImage& image, Qt::Orientation axis)
    : m_image(image),
      m_pitch(axis == Qt::Horizontal ? 1 : image.bytesPerLine() / std::ptrdiff_t{sizeof(QRgb)}) {
    constexpr std::size_t wanted = 400;
    const bool isAcross = axis == Qt::Horizontal;
    const QSize starts = image.size() - (isAcross ? QSize(2, 0) : QSize(0, 2));
    const auto tries =
        starts.isEmpty()
            ? 0
            : std::min<std::int64_t>(std::int64_t{starts.width()} * starts.height(), 16 * wanted);
    // Evenly spaced samples would fall in step with some grids. The sequence is the same everywhere.
    std::minstd_rand random;
    for (int tried = 0; tried < tries && m_details.size() < wanted; ++tried) {
        const auto x = static_cast<int>(random() % starts.width());
        const auto y = static_cast<int>(random() % starts.height());
        const QRgb* start = pixelRow(std::as_const(m_image), y) + x;
        if (const QRgb middle = start[m_pitch]; qAlpha(middle) != 0 && middle != start[0]) {
            m_details.push_back({start, isAcross ? starts.width() - 1 - x : starts.height() - 1 - y});
        }
    }
}

double Recurrence::at(int distance) const {
    const auto [known, isNew] = m_known.try_emplace(distance);
    if (!isNew) {
        return known->second;
    }
    int compared = 0;
    int lead = 0;
    for (const Detail& detail : m_details) {
        const auto recursAt = [&](int shift) {
            const QRgb* other = detail.start + shift * m_pitch;
            return other[0] == detail.start[0] && other[m_pitch] == detail.start[m_pitch] &&
                   other[2 * m_pitch] == detail.start[2 * m_pitch];
        };
        if (distance <= detail.room) {
            ++compared;
            lead += (recursAt(distance) ? 1 : 0) - (recursAt(distance - std::max(1, distance / 4)) ? 1 : 0);
        }
    }
    // A handful of samples proves little.
    constexpr double doubt = 20;
    known->second = std::max(0, lead) / (compared + doubt);
    return known->second;
}

} // namespace hitmask::app
