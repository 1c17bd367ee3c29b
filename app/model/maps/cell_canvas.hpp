#pragma once

#include "model/base/progress.hpp"
#include "model/raster/stencil.hpp"

#include <QHash>

#include <vector>

namespace hitmask::app {

/// Gathers solid pixels on a grid of cells, to make a map of them. A cell only notes which pieces lie on it,
/// and cells with the same pieces share the note, so that work on pixels is done once for each kind of cell.
///
/// That is hash consing, twice over: equal bitmaps are one piece, and equal lists of pieces are one pile.
class CellCanvas {
public:
    /// A shape cut along the cells' edges: each part with its cell.
    using Cuts = std::vector<std::pair<QPoint, std::uint32_t>>;

    /// Pixels outside `area` may be lost. Its functions throw a `Refusal`: with `tooIntricate` when the map
    /// would take unreasonable time or memory, and when `progress` is cancelled.
    CellCanvas(QSize cell, const QRect& area, Error tooIntricate, Progress progress);

    QPoint cellAt(QPoint pixel) const;
    QPoint cornerOf(QPoint cell) const { return {cell.x() * m_cell.width(), cell.y() * m_cell.height()}; }

    /// `origin` says what the shape stands for; see `piles`.
    Cuts cut(const Stencil& shape, std::uint32_t origin);
    /// Adds what was cut, moved by whole cells.
    void add(const Cuts& cuts, QPoint shift = {});
    /// Counts work on pixels against what one map may take.
    void spend(double pixels);
    /// Refuses work that lies ahead and will not fit, before time goes into it.
    void checkRoomFor(double pixels) const;
    /// The work that `cut` counts for so many solid pixels, at the least.
    double costOfCutting(double pixels) const;

    /// What lies where, with the origins' numbers and without their list.
    Piles piles() const;
    Map finish(const QRect& extent) &&;

private:
    struct Part {
        std::uint32_t piece = 0;
        std::uint32_t origin = 0;
    };

    /// One part on top of another pile. Pile 0 is the empty one.
    struct Pile {
        std::uint32_t below = 0;
        std::uint32_t part = 0;
    };

    std::uint32_t pieceFor(Bitmap bitmap);
    std::uint32_t partFor(Part part);
    std::uint32_t pileFor(Pile pile);

    Error m_tooIntricate;
    Progress m_progress;
    QSize m_cell;
    QRect m_grid;
    std::vector<std::uint32_t> m_cells;
    std::vector<Bitmap> m_pieces;
    QMultiHash<quint64, std::uint32_t> m_piecesByHash;
    std::vector<Part> m_parts;
    QHash<quint64, std::uint32_t> m_knownParts;
    std::vector<Pile> m_piles = {Pile()};
    QHash<quint64, std::uint32_t> m_knownPiles;
    double m_spent = 0;
};

} // namespace hitmask::app
