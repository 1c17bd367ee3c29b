#pragma once

#include <QImage>

#include <map>
#include <vector>

namespace hitmask::app {

/// Tells how much of a picture's detail comes again, pixel for pixel, further along one axis.
/// It remembers its answers, so it is for one thread.
class Recurrence {
public:
    Recurrence() = default;
    /// The image is `Format_ARGB32`.
    Recurrence(const QImage& image, Qt::Orientation axis);

    /// The share that recurs at this distance, less the share that does a quarter sooner: from 0 to 1.
    double at(int distance) const;

private:
    /// The first of three pixels along the axis, of which the second is art and differs from the first.
    struct Detail {
        const QRgb* start = nullptr;
        /// How many pixels follow the three.
        int room = 0;
    };

    /// Keeps the details' pixels alive.
    QImage m_image;
    /// From a pixel to the next along the axis.
    std::ptrdiff_t m_pitch = 1;
    std::vector<Detail> m_details;
    mutable std::map<int, double> m_known;
};

} // namespace hitmask::app
