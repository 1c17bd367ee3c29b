#include "model/maps/cell_canvas.hpp"

#include "model/maps/tile_grid.hpp"

namespace hitmask::app {
namespace {

/// A few seconds of copying bits.
constexpr double mostWorkInPixels = 0x1p35;
/// Noting a piece on a cell takes about as long as copying this many pixels.
constexpr double pixelsForNote = 64;
constexpr std::size_t mostPiles = std::size_t{1} << 24;

/// A row takes a word at least.
double costOfRow(QSize cell) {
    return std::max(cell.width(), 64);
}

bool fitInMemory(std::size_t bitmaps, QSize cell) {
    constexpr std::size_t mostBytes = std::size_t{1} << 28;
    constexpr std::size_t overhead = 64;
    return bitmaps * (overhead + std::size_t{8} * ((cell.width() + 63) / 64) * cell.height()) <= mostBytes;
}

} // namespace

CellCanvas::CellCanvas(QSize cell, const QRect& area, Error tooIntricate, Progress progress)
    : m_tooIntricate(std::move(tooIntricate)), m_progress(std::move(progress)), m_cell(cell),
      m_grid(area.isEmpty() ? QRect(0, 0, 1, 1) : QRect(cellAt(area.topLeft()), cellAt(area.bottomRight()))),
      m_cells(static_cast<std::size_t>(m_grid.width()) * m_grid.height()) {}

QPoint CellCanvas::cellAt(QPoint pixel) const {
    return {floorDivide(pixel.x(), m_cell.width()), floorDivide(pixel.y(), m_cell.height())};
}

void CellCanvas::spend(double pixels) {
    m_progress.stopIfCancelled();
    checkRoomFor(pixels);
    m_spent += pixels;
}

void CellCanvas::checkRoomFor(double pixels) const {
    if (m_spent + pixels > mostWorkInPixels) {
        throw Refusal{m_tooIntricate};
    }
}

double CellCanvas::costOfCutting(double pixels) const {
    return pixels / m_cell.width() * costOfRow(m_cell);
}

CellCanvas::Cuts CellCanvas::cut(const Stencil& shape, std::uint32_t origin) {
    Cuts cuts;
    const QRect solid = toQt(shape.bitmap.bounds()).translated(shape.origin);
    if (solid.isEmpty()) {
        return cuts;
    }
    const QRect cells(cellAt(solid.topLeft()), cellAt(solid.bottomRight()));
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column) {
            Stencil piece = shape.within({cornerOf({column, row}), m_cell});
            spend(m_cell.height() * costOfRow(m_cell));
            if (!piece.isEmpty()) {
                cuts.emplace_back(QPoint(column, row), partFor({pieceFor(std::move(piece.bitmap)), origin}));
            }
        }
    }
    return cuts;
}

void CellCanvas::add(const Cuts& cuts, QPoint shift) {
    spend(static_cast<double>(cuts.size()) * pixelsForNote);
    for (const auto& [cell, part] : cuts) {
        if (m_grid.contains(cell + shift)) {
            const QPoint at = cell + shift - m_grid.topLeft();
            std::uint32_t& pile = m_cells[static_cast<std::size_t>(at.y()) * m_grid.width() + at.x()];
            pile = pileFor({pile, part});
        }
    }
}

std::uint32_t CellCanvas::pieceFor(Bitmap bitmap) {
    assert(sizeOf(bitmap) == m_cell);
    const quint64 hash = bitmap.hash();
    for (auto [each, end] = m_piecesByHash.equal_range(hash); each != end; ++each) {
        if (m_pieces[*each] == bitmap) {
            return *each;
        }
    }
    if (!fitInMemory(m_pieces.size(), m_cell)) {
        throw Refusal{m_tooIntricate};
    }
    m_pieces.push_back(std::move(bitmap));
    return *m_piecesByHash.insert(hash, m_pieces.size() - 1);
}

std::uint32_t CellCanvas::partFor(Part part) {
    const quint64 key = quint64{part.origin} << 32U | part.piece;
    if (!m_knownParts.contains(key)) {
        m_knownParts.insert(key, m_parts.size());
        m_parts.push_back(part);
    }
    return m_knownParts.value(key);
}

std::uint32_t CellCanvas::pileFor(Pile pile) {
    assert(pile.below < m_piles.size() && pile.part < m_parts.size());
    std::uint32_t& known = m_knownPiles[quint64{pile.below} << 32U | pile.part];
    if (known == 0) {
        if (m_piles.size() > mostPiles) {
            throw Refusal{m_tooIntricate};
        }
        known = m_piles.size();
        m_piles.push_back(pile);
    }
    return known;
}

Piles CellCanvas::piles() const {
    Piles all{.grid = toCore(m_grid), .cells = m_cells, .pieces = m_pieces};
    for (const Pile& pile : std::span(m_piles).subspan(1)) {
        all.piles.push_back({pile.below, m_parts[pile.part].piece, m_parts[pile.part].origin});
    }
    return all;
}

Map CellCanvas::finish(const QRect& extent) && {
    m_knownPiles.clear();
    // The pieces of a pile are drawn into one more piece, so that piles that look alike share a mask.
    std::vector<std::uint32_t> tileOfPile(m_piles.size(), no_tile);
    QHash<std::uint32_t, std::uint32_t> tileOfPiece;
    std::vector<Mask> tiles;
    for (std::uint32_t& cell : m_cells) {
        if (cell != 0 && tileOfPile[cell] == no_tile) {
            m_progress.stopIfCancelled();
            Bitmap whole = emptyBitmap(m_cell);
            for (std::uint32_t pile = cell; pile != 0; pile = m_piles[pile].below) {
                whole.draw(m_pieces[m_parts[m_piles[pile].part].piece]);
            }
            const std::uint32_t piece = pieceFor(std::move(whole));
            if (!tileOfPiece.contains(piece)) {
                tileOfPiece.insert(piece, tiles.size());
                tiles.emplace_back(m_pieces[piece]);
            }
            tileOfPile[cell] = tileOfPiece.value(piece);
        }
        cell = tileOfPile[cell];
    }
    return {{m_cell.width(), m_cell.height(), toCore(m_grid), toCore(extent)}, tiles, m_cells};
}

} // namespace hitmask::app
