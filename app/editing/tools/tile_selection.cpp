#include "editing/tools/tile_selection.hpp"

#include "model/levels/meanings.hpp"
#include "model/snapshot/placed_tiles.hpp"

namespace hitmask::app {

namespace {

/// It keeps to the sheet and the map layer of the first tile that it meets, or it would take the ground
/// along with all that stands on it. A backdrop gives way to what collides.
class TilesDrag : public Gesture {
public:
    TilesDrag(Editor& editor, const Pointer& start)
        : m_editor(editor), m_start(start.pixel()),
          m_adds(start.holds(Qt::ControlModifier) || start.holds(Qt::ShiftModifier)) {}

    void move(const Pointer& pointer) override {
        Workspace& workspace = m_editor.workspace;
        const QRect area = QRect::span(m_start, pointer.pixel());
        std::vector<PlacedTile> tiles;
        if (area.width() + area.height() > 2) {
            forEachPlacedTile(m_editor.snapshot(), *workspace.map(), workspace.layer().id, area,
                              [&](const PlacedTile& tile) { tiles.push_back(tile); });
        }
        if (!m_first) {
            meet(tileAt(m_editor.snapshot(), *workspace.map(), workspace.layer().id, pointer.pixel(),
                        TileChoice::Seen));
        }
        if (!m_first && !tiles.empty()) {
            meet(tiles.front());
        }
        if (!m_first) {
            return;
        }
        if (const auto colliding = std::ranges::find(tiles, true, &PlacedTile::collides);
            colliding != tiles.end() && isBackdrop(*m_first)) {
            meet(*colliding);
        }
        std::set<int> spanned = {m_first->frame};
        for (const PlacedTile& tile : tiles) {
            if (tile.sheet == m_first->sheet && tile.layer == m_first->layer) {
                spanned.insert(tile.frame);
            }
        }
        std::vector<int> frames = m_kept;
        std::erase_if(frames, [&](int frame) { return spanned.contains(frame); });
        if (!m_removes) {
            frames.insert(frames.end(), spanned.begin(), spanned.end());
        }
        workspace.selectTiles(m_first->sheet, frames);
    }

    void finish() override {
        if (!m_first && !m_adds) {
            m_editor.workspace.deselect();
        }
    }

private:
    static bool isBackdrop(const PlacedTile& tile) {
        return !tile.collides && meaningOfLayer(*tile.layer) == Meaning::Scenery;
    }

    void meet(const std::optional<PlacedTile>& tile) {
        const Workspace& workspace = m_editor.workspace;
        m_first = tile;
        if (tile && m_adds && !workspace.isOnMap() && tile->sheet == workspace.sheet()->id) {
            m_kept = workspace.selectedFrames();
            m_removes = workspace.isSelected(tile->frame);
        }
    }

    Editor& m_editor;
    QPoint m_start;
    bool m_adds;
    std::optional<PlacedTile> m_first;
    std::vector<int> m_kept;
    bool m_removes = false;
};

} // namespace

std::unique_ptr<Gesture> beginTileSelection(Editor& editor, const Pointer& pointer) {
    return std::make_unique<TilesDrag>(editor, pointer);
}

} // namespace hitmask::app
