#pragma once

#include <QPoint>

#include <cstdint>

/// Exact arithmetic on pixel corners.
namespace hitmask::app {

/// Twice the triangle's area: positive if it runs clockwise on screen, and 0 if the points are in line.
inline std::int64_t turn(QPoint a, QPoint b, QPoint c) {
    return std::int64_t{b.x() - a.x()} * (c.y() - a.y()) - std::int64_t{b.y() - a.y()} * (c.x() - a.x());
}

inline std::int64_t dot(QPoint a, QPoint b) {
    return std::int64_t{a.x()} * b.x() + std::int64_t{a.y()} * b.y();
}

/// One pixel along an edge that is level or upright.
inline QPoint directionOf(QPoint edge) {
    return edge / edge.manhattanLength();
}

/// Topmost first, then leftmost.
inline bool readsBefore(QPoint a, QPoint b) {
    return a.y() != b.y() ? a.y() < b.y() : a.x() < b.x();
}

} // namespace hitmask::app
