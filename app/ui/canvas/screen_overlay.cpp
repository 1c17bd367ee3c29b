#include "ui/canvas/screen_overlay.hpp"

#include <bit>
#include <cmath>

namespace hitmask::app {
namespace {

using Words = std::vector<std::uint64_t>;

/// The scene's pixels, from the first to one past the last, that one pixel of the screen shows.
struct Span {
    int first = 0;
    int end = 0;

    bool operator==(const Span&) const = default;
};

/// Enlarged, it is the pixel under the middle, as for the art. Reduced, it is all, so no thin part vanishes.
Span spanOf(int screenPixel, double origin, double zoom, int length) {
    const auto sceneAt = [&](double offset) {
        return static_cast<int>(
            std::clamp(std::floor((screenPixel + offset - origin) / zoom), -1.0, 1.0 * length));
    };
    const Span span = zoom >= 1 ? Span{sceneAt(0.5), sceneAt(0.5) + 1} : Span{sceneAt(0), sceneAt(1)};
    return {std::clamp(span.first, 0, length), std::clamp(span.end, 0, length)};
}

bool hasAny(const Words& row, Span span) {
    for (int x = span.first; x < span.end; x = (x | 63) + 1) {
        if (const std::uint64_t rest = row[x / 64] >> (x % 64); rest != 0) {
            return x + std::countr_zero(rest) < span.end;
        }
    }
    return false;
}

Bitmap fromWords(const Words& words, QSize size) {
    static_assert(std::endian::native == std::endian::little, "Only there is a row of words a row of bytes");
    return size.isEmpty()
               ? Bitmap()
               : Bitmap::from_bits(reinterpret_cast<const std::uint8_t*>(words.data()), size.width(),
                                   size.height(), words.size() / size.height() * sizeof(std::uint64_t));
}

} // namespace

ScreenOverlay::ScreenOverlay(QPainter& painter, const QRect& area)
    : m_painter(painter), m_ratio(painter.device()->devicePixelRatio()),
      m_toScreen(painter.worldTransform() * QTransform::fromScale(m_ratio, m_ratio)) {
    const QMargins room = QMargins() + thickness(6);
    const QRect device(0, 0, qCeil(painter.device()->width() * m_ratio),
                       qCeil(painter.device()->height() * m_ratio));
    m_rect =
        (m_toScreen.mapRect(QRectF(area)) & device.marginsAdded(room)).toAlignedRect().marginsAdded(room);
}

int ScreenOverlay::thickness(double width) const {
    return std::max(1, static_cast<int>(width * m_ratio));
}

Bitmap ScreenOverlay::onScreen(const Stencil& pixels) const {
    const double zoom = m_toScreen.m11();
    const QPointF origin = m_toScreen.map(QPointF(pixels.origin));
    std::vector<Span> columns(m_rect.width());
    for (int x = 0; x < m_rect.width(); ++x) {
        columns[x] = spanOf(m_rect.x() + x, origin.x(), zoom, pixels.bitmap.width());
    }
    const std::ptrdiff_t stride = (m_rect.width() + 63) / 64;
    Words words(stride * m_rect.height());
    Words united((pixels.bitmap.width() + 63) / 64);
    Span previous;
    for (int y = 0; y < m_rect.height(); ++y) {
        const auto row = words.begin() + y * stride;
        const Span rows = spanOf(m_rect.y() + y, origin.y(), zoom, pixels.bitmap.height());
        if (std::exchange(previous, rows) == rows && y > 0) {
            std::copy_n(row - stride, stride, row);
            continue;
        }
        std::ranges::fill(united, 0);
        for (int each = rows.first; each < rows.end; ++each) {
            std::ranges::transform(united, pixels.bitmap.row(each), united.begin(), std::bit_or());
        }
        for (int x = 0; x < m_rect.width() && rows.first < rows.end; ++x) {
            row[x / 64] |= static_cast<std::uint64_t>(hasAny(united, columns[x])) << (x % 64);
        }
    }
    return fromWords(words, m_rect.size());
}

Bitmap ScreenOverlay::onScreen(const QRect& area) const {
    Bitmap pixels = emptyBitmap(m_rect.size());
    const QRectF shown = m_toScreen.mapRect(QRectF(area)) & m_rect;
    pixels.fill(toCore(QRect(shown.topLeft().toPoint(), shown.bottomRight().toPoint() - QPoint(1, 1))
                           .translated(-m_rect.topLeft())));
    return pixels;
}

Bitmap ScreenOverlay::stripes(int index, int count) const {
    const int width = thickness(5);
    const int period = width * count;
    Bitmap row = emptyBitmap({m_rect.width() + period, 1});
    for (int x = index * width; x < row.width(); x += period) {
        row.fill({x, 0, width, 1});
    }
    Bitmap all = emptyBitmap(m_rect.size());
    for (int y = 0; y < m_rect.height(); ++y) {
        all.draw(row, -(((m_rect.x() + m_rect.y() + y) % period + period) % period), y);
    }
    return all;
}

void ScreenOverlay::fill(const Bitmap& pixels, const QColor& colour) {
    if (pixels.count() == 0) {
        return;
    }
    if (m_image.isNull()) {
        m_image = QImage(m_rect.size(), QImage::Format_ARGB32_Premultiplied);
        m_image.fill(0);
    }
    const QRgb value = qPremultiply(colour.rgba());
    for (int y = 0; y < m_image.height(); ++y) {
        auto* target = reinterpret_cast<QRgb*>(m_image.scanLine(y));
        for (int start = 0; std::uint64_t word : pixels.row(y)) {
            while (word != 0) {
                const int first = std::countr_zero(word);
                std::fill_n(target + start + first, std::countr_one(word >> first), value);
                // Adding the lowest bit carries through its run, which clears it.
                word &= word + (std::uint64_t{1} << first);
            }
            start += 64;
        }
    }
}

void ScreenOverlay::draw() {
    m_painter.save();
    m_painter.setWorldTransform(QTransform::fromScale(1 / m_ratio, 1 / m_ratio));
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    m_painter.drawImage(m_rect.topLeft(), m_image);
    m_painter.restore();
}

} // namespace hitmask::app
