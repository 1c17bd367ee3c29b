#pragma once

#include "editing/editor.hpp"
#include "model/snapshot/placed_tiles.hpp"

namespace hitmask::app {

/// The map behind the preview's sprites: one of the project's, or a scratch map that is never saved.
/// Its collision follows the masks as they are edited.
class PreviewMap : public QObject {
    Q_OBJECT

public:
    enum class Kind { None, Scratch, Project };

    explicit PreviewMap(const Editor& editor) : m_editor(editor) {}

    Kind kind() const { return m_kind; }
    /// Null unless one of the project's maps is shown.
    const TileMap* entry() const { return m_kind == Kind::Project ? m_editor.snapshot().map(m_id) : nullptr; }
    LayerId layer() const { return m_layer; }
    QRect extent() const;
    /// Acts as empty while there is no map.
    MapView collision() const { return m_collision; }
    /// Why the map has no collision.
    const std::optional<Error>& failure() const { return m_failure; }
    /// Bottom to top.
    void forEachTile(const QRect& area, const std::function<void(const PlacedTile&)>& visit) const;

    void showNone() { show(Kind::None); }
    /// An empty scratch map takes its cell size from the current frame.
    void showScratch();
    void showProjectMap(MapId map);
    void setLayer(LayerId layer);

    /// Its owner calls these, when the project is another one and when it or its masks have changed.
    void startOver();
    void followDocument();

    QRect scratchCellAt(QPoint pixel) const;
    bool isScratchEmpty() const { return m_scratch.empty(); }
    /// Puts the current frame into the scratch map's cell, or else empties it.
    void stamp(QPoint pixel, bool places);

signals:
    /// Another map is shown, and its collision is ready.
    void entered();
    void changed();

private:
    struct ScratchTile {
        SheetId sheet;
        int frame;
    };

    void show(Kind kind);
    void bake();
    Map bakeScratch() const;
    void take(Result<Map> baked);

    const Editor& m_editor;
    Kind m_kind = Kind::None;
    MapId m_id = {};
    LayerId m_layer = {};
    QSize m_scratchCell = {16, 16};
    /// By row, then column.
    std::map<std::pair<int, int>, ScratchTile> m_scratch;
    Map m_collision;
    std::optional<Error> m_failure;
    bool m_isEntering = false;
    Job m_job;
};

} // namespace hitmask::app
