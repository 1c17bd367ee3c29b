#include "ui/canvas/level_picture.hpp"

#include "ui/canvas/mask_painting.hpp"
#include "ui/canvas/pixel_painting.hpp"
#include "ui/look/theme.hpp"

namespace hitmask::app {

namespace {

/// A hidden layer that collides is seen by its mask. Its tiles are only the designer's markers.
void paintVisibleTiles(QPainter& painter, const Snapshot& snapshot, const TileMap& map, const QRect& area,
                       const Progress& progress = {}) {
    paintTiles(painter, snapshot, [&](const auto& visit) {
        forEachPlacedTile(snapshot, map, {}, area, [&](const PlacedTile& tile) {
            progress.stopIfCancelled();
            if (tile.layer->isVisible) {
                visit(tile);
            }
        });
    });
}

QImage overviewOf(const Snapshot& snapshot, const TileMap& map, const Progress& progress) {
    constexpr int largestSide = 4096;
    const QRect whole = wholeLevel(*map.content);
    const QSize size =
        whole.size().scaled(whole.size().boundedTo({largestSide, largestSide}), Qt::KeepAspectRatio);
    QImage image(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setWindow(whole);
    paintVisibleTiles(painter, snapshot, map, whole, progress);
    return image;
}

/// One pixel for each square of `step` pixels, which `area` counts in.
Stencil collisionIn(MapView map, const QRect& area, int step) {
    const QRect bounds = toQt(map.bounds());
    const QRect wanted = area & QRect(bounds.topLeft() / step, bounds.bottomRight() / step);
    if (bounds.isEmpty() || wanted.isEmpty()) {
        return {};
    }
    if (step == 1) {
        return {map.to_bitmap(toCore(wanted)), wanted.topLeft()};
    }
    Stencil sampled = Stencil().within(wanted);
    for (int y = 0; y < wanted.height(); ++y) {
        for (int x = 0; x < wanted.width(); ++x) {
            if (map.get((wanted.x() + x) * step + step / 2, (wanted.y() + y) * step + step / 2)) {
                sampled.bitmap.set(x, y, true);
            }
        }
    }
    return sampled;
}

void paintSides(QPainter& painter, const TileMap& map, QRgb solid, const QPalette& palette) {
    paintBox(painter, map.content->extent, palette.color(roles::border));
    const Unzoomed toWidget(painter);
    constexpr double width = 4;
    const QRectF box = toWidget(map.content->extent).marginsAdded(QMarginsF() + width / 2) &
                       QRectF(painter.viewport()).marginsAdded(QMarginsF() + 2 * width);
    const std::array<QLineF, 4> lines = {{{box.topLeft(), box.bottomLeft()},
                                          {box.topLeft(), box.topRight()},
                                          {box.topRight(), box.bottomRight()},
                                          {box.bottomLeft(), box.bottomRight()}}};
    for (std::size_t side = 0; side < lines.size(); ++side) {
        if (map.sides.at(side) != HM_SIDE_OPEN) {
            painter.setPen(map.sides.at(side) == HM_SIDE_SOLID
                               ? QPen(QColor(solid), width)
                               : QPen(palette.color(roles::accent), width, Qt::DotLine));
            painter.drawLine(lines.at(side));
        }
    }
}

} // namespace

QRect wholeLevel(const MapContent& map) {
    return map.bounds().toAlignedRect();
}

void LevelPicture::paintArt(QPainter& painter, const QRect& area, const Subject& subject) {
    // About 30 ms of drawing for each layer.
    constexpr double mostCells = 30000;
    const MapContent& content = *subject.map.content;
    const QRect visible =
        painter.worldTransform().inverted().mapRect(painter.viewport()) & wholeLevel(content);
    if (1.0 * visible.width() * visible.height() / content.cell.width() / content.cell.height() <=
        mostCells) {
        if (m_job.isBusy()) {
            m_job.cancel();
            m_overviewOf = {};
        }
        paintVisibleTiles(painter, subject.snapshot, subject.map, area);
        return;
    }
    decltype(m_overviewOf) source(subject.map.content, {});
    for (const Sheet* sheet : subject.snapshot.sheetsOf(subject.map)) {
        source.second.push_back(sheet != nullptr ? sheet->art : nullptr);
    }
    if (std::exchange(m_overviewOf, source) != source) {
        m_overview = {};
        m_job.start(
            [snapshot = subject.snapshot, id = subject.map.id](const Progress& progress) {
                return overviewOf(snapshot, *snapshot.map(id), progress);
            },
            [this](const Result<QImage>& overview) {
                m_overview = overview ? *overview : QImage();
                emit changed();
            });
    }
    painter.drawImage(wholeLevel(content), m_overview);
}

void LevelPicture::paint(QPainter& painter, const QRect& area, const Subject& subject,
                         const QPalette& palette) {
    const QRect shown = withRoomForLines(painter, area) & wholeLevel(*subject.map.content);
    const std::vector<Layer>& layers = subject.snapshot.project.layers;
    if (!shown.isEmpty()) {
        paintChecker(painter, shown & subject.map.content->extent, palette);
        // Down to a quarter, every pixel counts, so that thin lines show.
        const int step = zoomOf(painter) >= 0.25 ? 1 : qCeil(1 / zoomOf(painter));
        const QRect stepped(shown.topLeft() / step, shown.bottomRight() / step);
        const ShownMasks masks = shownMasks(layers, subject.layer, subject.options, [&](LayerId layer) {
            return collisionIn(subject.baked.collision(layer), stepped, step);
        });
        const QTransform view = painter.worldTransform();
        painter.scale(step, step);
        const auto paintTheArt = [&] {
            if (subject.options.showsArt()) {
                painter.save();
                painter.setWorldTransform(view);
                paintArt(painter, shown, subject);
                painter.restore();
            }
        };
        paintLayered(painter, stepped, paintTheArt, masks, lookOf(subject.options, palette));
        painter.setWorldTransform(view);
    }
    const auto solid = std::ranges::find(layers, Role::solid, &Layer::role);
    paintSides(painter, subject.map, solid != layers.end() ? solid->colour : 0, palette);
}

} // namespace hitmask::app
