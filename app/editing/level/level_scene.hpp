#pragma once

#include "editing/editor.hpp"
#include "editing/level/level_baker.hpp"
#include "model/masks/map_probe.hpp"

namespace hitmask::app {

/// The level that fills the stage, with its collision as the masks are now.
class LevelScene : public QObject {
    Q_OBJECT

public:
    explicit LevelScene(const Editor& editor);

    /// Null while the stage shows something else.
    const TileMap* map() const;
    const LevelBaker& baked() const { return m_baker; }

    /// What makes a pixel solid on a layer. It holds until the document changes.
    std::optional<MapThing> thingAt(LayerId layer, QPoint pixel) const;
    /// Such as "ladder: tile 12 of cave (class=rope)".
    QString describe(LayerId layer, QPoint pixel) const;

signals:
    /// It is another map, or none.
    void entered();
    void changed();

private:
    void followWorkspace();
    void followDocument();

    const Editor& m_editor;
    std::optional<MapId> m_shown;
    LevelBaker m_baker;
    /// The probes refer to it.
    Snapshot m_snapshot;
    mutable std::map<LayerId, MapProbe> m_probes;
};

} // namespace hitmask::app
