#include "editing/preview/preview_map.hpp"

#include "model/masks/map_baking.hpp"

namespace hitmask::app {
namespace {

constexpr QSize scratchCells(20, 8);

} // namespace

void PreviewMap::startOver() {
    m_scratch.clear();
    m_layer = m_editor.project().layers.front().id;
    showNone();
}

QRect PreviewMap::extent() const {
    if (m_kind == Kind::Scratch) {
        return {0, 0, scratchCells.width() * m_scratchCell.width(),
                scratchCells.height() * m_scratchCell.height()};
    }
    return entry() != nullptr ? entry()->content->extent : QRect();
}

void PreviewMap::forEachTile(const QRect& area, const std::function<void(const PlacedTile&)>& visit) const {
    if (entry() != nullptr) {
        forEachPlacedTile(m_editor.snapshot(), *entry(), m_layer, area, visit);
    }
    if (m_kind != Kind::Scratch) {
        return;
    }
    for (const auto& [cell, tile] : m_scratch) {
        const Sheet* sheet = m_editor.snapshot().sheet(tile.sheet);
        const QPoint corner(cell.second * m_scratchCell.width(), cell.first * m_scratchCell.height());
        if (sheet != nullptr && sheet->hasFrame(tile.frame) &&
            area.intersects({corner, sheet->frameRect(tile.frame).size()})) {
            visit({tile.sheet, tile.frame, QTransform::fromTranslate(corner.x(), corner.y()), nullptr, true});
        }
    }
}

void PreviewMap::showScratch() {
    constexpr QSize largestCell(512, 512);
    if (const std::optional<int> frame = m_editor.workspace.frame(); frame && m_scratch.empty()) {
        m_scratchCell =
            m_editor.workspace.sheet()->frameRect(*frame).size().expandedTo({1, 1}).boundedTo(largestCell);
    }
    show(Kind::Scratch);
}

void PreviewMap::showProjectMap(MapId map) {
    m_id = map;
    show(Kind::Project);
}

void PreviewMap::show(Kind kind) {
    m_kind = kind;
    m_collision = {};
    m_isEntering = true;
    bake();
    emit changed();
}

void PreviewMap::setLayer(LayerId layer) {
    m_layer = layer;
    bake();
}

QRect PreviewMap::scratchCellAt(QPoint pixel) const {
    if (m_kind != Kind::Scratch || !extent().contains(pixel)) {
        return {};
    }
    return {pixel - QPoint(pixel.x() % m_scratchCell.width(), pixel.y() % m_scratchCell.height()),
            m_scratchCell};
}

void PreviewMap::stamp(QPoint pixel, bool places) {
    const std::optional<int> frame = m_editor.workspace.frame();
    if (scratchCellAt(pixel).isEmpty() || !frame) {
        return;
    }
    const std::pair cell(pixel.y() / m_scratchCell.height(), pixel.x() / m_scratchCell.width());
    if (places) {
        m_scratch[cell] = {m_editor.workspace.sheet()->id, *frame};
    } else {
        m_scratch.erase(cell);
    }
    bake();
}

void PreviewMap::followDocument() {
    if (m_editor.project().layer(m_layer) == nullptr) {
        m_layer = m_editor.project().layers.front().id;
    }
    if (m_kind == Kind::Project && entry() == nullptr) {
        showNone();
    } else if (m_kind != Kind::None) {
        bake();
    }
}

void PreviewMap::bake() {
    if (entry() == nullptr) {
        m_job.cancel();
        take(attempt({}, [this] { return m_kind == Kind::Scratch ? bakeScratch() : Map(); }));
        return;
    }
    m_job.start(
        [snapshot = m_editor.snapshot(), id = m_id, layer = m_layer](const Progress& progress) {
            return bakeMap(snapshot, *snapshot.map(id), layer, progress);
        },
        [this](Result<Map> baked) { take(std::move(baked)); });
}

Map PreviewMap::bakeScratch() const {
    Map map({m_scratchCell.width(), m_scratchCell.height(), toCore(QRect(QPoint(), scratchCells)), {}});
    forEachTile(extent(), [&](const PlacedTile& tile) {
        const QPoint corner = tile.transform.map(QPoint());
        map.stamp(Mask(m_editor.masks.mask(*m_editor.snapshot().sheet(tile.sheet), m_layer, tile.frame)),
                  corner.x(), corner.y());
    });
    return map;
}

void PreviewMap::take(Result<Map> baked) {
    m_failure = baked.failure();
    m_collision = baked ? std::move(*baked) : Map();
    if (std::exchange(m_isEntering, false)) {
        emit entered();
    }
    emit changed();
}

} // namespace hitmask::app
