#pragma once

#include "editing/frame/timeline_edits.hpp"

#include <QRect>

namespace hitmask::app {

/// Where the timeline's cells lie. The names at the left, the two rows at the top and the row of hits stay in
/// place, and the rest scrolls.
struct TimelineLayout {
    /// Tracks count from 0.
    enum Row { stepRow = -2, durationRow = -1, hitRow = -3 };
    static constexpr int nameWidth = 116;
    static constexpr int rowHeight = 20;

    std::vector<Track> tracks;
    int stepCount = 0;
    bool hasHitRow = false;
    QSize size;
    QPoint scroll;

    /// Wider where there is room.
    int columnWidth() const {
        return std::clamp((size.width() - nameWidth) / std::max(1, stepCount), 34, 56);
    }
    int trackCount() const { return static_cast<int>(tracks.size()); }
    int heightFor(int shownTracks) const { return (2 + shownTracks + (hasHitRow ? 1 : 0)) * rowHeight + 1; }
    /// The part in which the tracks scroll.
    QRect trackArea() const { return {0, 2 * rowHeight, size.width(), size.height() - heightFor(0)}; }

    QRect rowRect(int row) const {
        const int top =
            row == hitRow ? trackArea().bottom() + 1 : (row + 2) * rowHeight - (row >= 0 ? scroll.y() : 0);
        return {0, top, size.width(), rowHeight};
    }
    QRect cellRect(int row, int step) const {
        return {nameWidth + step * columnWidth() - scroll.x(), rowRect(row).y(), columnWidth(), rowHeight};
    }
    int rowAt(int y) const {
        return y < 2 * rowHeight          ? (y < rowHeight ? stepRow : durationRow)
               : y > trackArea().bottom() ? hitRow
                                          : std::min((y + scroll.y()) / rowHeight - 2, trackCount() - 1);
    }
    /// The nearest.
    int stepAt(int x) const {
        return std::clamp((x - nameWidth + scroll.x()) / columnWidth(), 0, stepCount - 1);
    }
};

} // namespace hitmask::app
