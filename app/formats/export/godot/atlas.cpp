#include "formats/export/godot/atlas.hpp"

#include "formats/disk/text_input.hpp"
#include "model/base/limits.hpp"

#include <QRegularExpression>

namespace hitmask::app {
namespace {

QString polygonKey(int layer, int number, const QString& property) {
    return QString("physics_layer_%1/polygon_%2/").arg(layer).arg(number) + property;
}

} // namespace

QString keyOfCell(QPoint cell) {
    return QString("%1:%2").arg(cell.x()).arg(cell.y());
}

Atlas::Atlas(GodotSection& section, QString file) : m_section(&section), m_file(std::move(file)) {
    const QPoint tile = pairAt("texture_region_size", {16, 16}, 1);
    const QPoint margin = pairAt("margins", {}, 0);
    const QPoint spacing = pairAt("separation", {}, 0);
    m_grid = {{tile.x(), tile.y()}, {margin.x(), margin.y()}, {spacing.x(), spacing.y()}};

    static const QRegularExpression pattern(
        QString("^(N):(N)/(?:(N)(?:$|/(?:physics_layer_(N)/polygon_(N)/(\\w+)$)?))?")
            .replace("N", "0|[1-9]\\d{0,4}"));
    for (const GodotSection::Property& property : section.properties()) {
        const QRegularExpressionMatch match = pattern.match(property.key);
        if (!match.hasMatch()) {
            continue;
        }
        const auto number = [&](int group) { return match.captured(group).toInt(); };
        const QPoint cell(number(1), number(2));
        AtlasTile& found = m_tiles.try_emplace({cell.y(), cell.x()}, AtlasTile{cell}).first->second;
        if (!match.hasCaptured(3)) {
            continue;
        }
        AtlasAlternative& alternative = found.alternatives[number(3)];
        alternative.key = keyOfCell(cell) + '/' + match.captured(3);
        alternative.lastKey = property.key;
        if (match.hasCaptured(4)) {
            alternative.polygons[number(4)][number(5)][match.captured(6)] = property.value;
        }
    }
}

QPoint Atlas::pairAt(const QString& key, QPoint usual, int least) const {
    if (!m_section->has(key)) {
        return usual;
    }
    const std::vector<GodotValue>& items = (*m_section)[key].items;
    const auto part = [&](std::size_t index) {
        const std::optional<qint64> number = items.size() == 2 ? items[index].toInteger() : std::nullopt;
        if (!number || *number < least || *number > limits::imageSide) {
            throw Refusal{damagedFile(
                m_file, QObject::tr("Its \"%1\" is not two whole numbers from %2 to %3.")
                            .arg(key, QString::number(least), QString::number(limits::imageSide)))};
        }
        return static_cast<int>(*number);
    };
    return {part(0), part(1)};
}

void Atlas::setGrid(const Grid& grid) {
    const auto write = [&](const QString& key, QPoint value, QPoint usual) {
        if (value != usual || m_section->has(key)) {
            m_section->set(key, GodotValue::wholeVector(value.x(), value.y()), "texture");
        }
    };
    write("texture_region_size", {grid.tile.width(), grid.tile.height()},
          m_tiles.empty() ? QPoint() : QPoint(16, 16));
    write("separation", {grid.spacing.x, grid.spacing.y}, {});
    write("margins", {grid.margin.x, grid.margin.y}, {});
    m_grid = grid;
}

void Atlas::addTile(QPoint cell) {
    const QString key = keyOfCell(cell) + "/0";
    m_section->set(key, GodotValue::number(0));
    m_tiles[{cell.y(), cell.x()}] = {cell, {{0, {key, key}}}};
}

QSize Atlas::cellsOf(const AtlasTile& tile) const {
    const QPoint cells = pairAt(keyOfCell(tile.cell) + "/size_in_atlas", {1, 1}, 1);
    return {cells.x(), cells.y()};
}

QSet<QPoint> Atlas::takenCells(QSize all) const {
    QSet<QPoint> taken;
    for (const auto& entry : m_tiles) {
        const AtlasTile& tile = entry.second;
        const QString start = keyOfCell(tile.cell) + "/animation_";
        const QSize size = cellsOf(tile);
        const QPoint step = pairAt(start + "separation", {}, 0) + QPoint(size.width(), size.height());
        const qint64 columns = (*m_section)[start + "columns"].toInteger().value_or(0);
        for (qint64 frame = 0; frame == 0 || m_section->has(start + QString("frame_%1/duration").arg(frame));
             ++frame) {
            const qint64 left = tile.cell.x() + step.x() * (columns > 0 ? frame % columns : frame);
            const qint64 top = tile.cell.y() + step.y() * (columns > 0 ? frame / columns : 0);
            for (qint64 y = top; y < std::min<qint64>(top + size.height(), all.height()); ++y) {
                for (qint64 x = left; x < std::min<qint64>(left + size.width(), all.width()); ++x) {
                    taken.insert({static_cast<int>(x), static_cast<int>(y)});
                }
            }
        }
    }
    return taken;
}

QRect Atlas::regionOf(const AtlasTile& tile) const {
    const QSize cells = cellsOf(tile);
    const QPoint last = tile.cell + QPoint(cells.width() - 1, cells.height() - 1);
    if (qint64{last.x()} * m_grid.step().width() > limits::imageSide ||
        qint64{last.y()} * m_grid.step().height() > limits::imageSide) {
        return {};
    }
    return m_grid.tileAt(tile.cell.x(), tile.cell.y()) | m_grid.tileAt(last.x(), last.y());
}

QTransform Atlas::placingOf(const AtlasTile& tile, const AtlasAlternative& alternative) const {
    const auto isOn = [&](const char* name) { return (*m_section)[alternative.key + '/' + name].isTrue(); };
    const QSizeF size = regionOf(tile).size();
    const QPoint origin = pairAt(alternative.key + "/texture_origin", {}, -limits::imageSide);
    // Godot turns the picture about its middle, and only then moves it by the origin.
    return QTransform::fromTranslate(-size.width() / 2, -size.height() / 2) *
           (isOn("transpose") ? QTransform(0, 1, 1, 0, 0, 0) : QTransform()) *
           QTransform::fromScale(isOn("flip_h") ? -1 : 1, isOn("flip_v") ? -1 : 1) *
           QTransform::fromTranslate(-origin.x(), -origin.y());
}

void Atlas::set(AtlasAlternative& alternative, const QString& name, const GodotValue& value) {
    const QString key = alternative.key + '/' + name;
    const bool isNew = !m_section->has(key);
    m_section->set(key, value, m_section->has(alternative.lastKey) ? alternative.lastKey : alternative.key);
    if (isNew) {
        alternative.lastKey = key;
    }
}

void Atlas::remove(AtlasAlternative& alternative, const QString& name) {
    // Any property makes the alternative, so the last to go must not take it along.
    if (!m_section->has(alternative.key)) {
        m_section->set(alternative.key, GodotValue::number(0), alternative.lastKey);
    }
    m_section->remove(alternative.key + '/' + name);
}

void Atlas::setPolygons(AtlasAlternative& alternative, int layer, const std::vector<AtlasPolygon>& polygons) {
    std::map<int, AtlasPolygon> numbered;
    for (const AtlasPolygon& polygon : polygons) {
        numbered.emplace(static_cast<int>(numbered.size()), polygon);
    }
    for (const auto& [number, polygon] : alternative.polygons[layer]) {
        for (const auto& property : polygon) {
            if (!numbered.contains(number) || !numbered[number].contains(property.first)) {
                remove(alternative, polygonKey(layer, number, property.first));
            }
        }
    }
    for (const auto& [number, polygon] : numbered) {
        // Godot lists the points first, and they are last by name.
        const std::vector<std::pair<QString, GodotValue>> backwards(polygon.rbegin(), polygon.rend());
        for (const auto& [name, value] : backwards) {
            set(alternative, polygonKey(layer, number, name), value);
        }
    }
    alternative.polygons[layer] = std::move(numbered);
}

} // namespace hitmask::app
