#pragma once

#include "editing/level/level_baker.hpp"
#include "editing/options.hpp"

#include <QPainter>
#include <QPalette>

namespace hitmask::app {

/// Paints a level, with each collision layer in its colour. However large the level is, that takes time only
/// for the pixels on show.
class LevelPicture : public QObject {
    Q_OBJECT

public:
    struct Subject {
        const Snapshot& snapshot;
        const TileMap& map;
        const LevelBaker& baked;
        /// It is drawn on top, and boldest.
        LayerId layer;
        ViewOptions options = {};
    };

    /// The painter is in the map's pixels.
    void paint(QPainter& painter, const QRect& area, const Subject& subject, const QPalette& palette);

signals:
    /// It can now paint more than it did.
    void changed();

private:
    void paintArt(QPainter& painter, const QRect& area, const Subject& subject);

    /// What the overview is drawn from.
    std::pair<SharedMap, std::vector<SharedArt>> m_overviewOf;
    /// All the art, reduced, for when there are too many tiles in view to draw them one by one.
    QImage m_overview;
    Job m_job;
};

/// Holds the map's extent, and all that reaches beyond it.
QRect wholeLevel(const MapContent& map);

} // namespace hitmask::app
