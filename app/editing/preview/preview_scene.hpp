#pragma once

#include "editing/player.hpp"
#include "editing/preview/preview_map.hpp"
#include "editing/preview/sprite.hpp"
#include "model/masks/hit_test.hpp"

namespace hitmask::app {

enum class Slot { A, B };
inline constexpr std::array bothSlots = {Slot::A, Slot::B};

constexpr Slot otherSlot(Slot slot) {
    return slot == Slot::A ? Slot::B : Slot::A;
}

inline QString letterOf(Slot slot) {
    return slot == Slot::A ? "A" : "B";
}

struct PreviewOptions {
    /// Sprite A shows whichever frame the user goes to.
    bool followsCanvas = true;
    /// The moved sprite stops and slides instead of passing through.
    bool blocksMovement = false;
    bool showsNormal = true;
    bool showsHitArea = false;
    bool showsSpawnArea = false;
    int spawnMargin = 2;
    /// Clicks put tiles into the scratch map.
    bool stampsTiles = false;
};

/// Where two things touch, and the way out of the one that stands still.
struct Touch {
    QPointF position;
    QPointF normal;
};

/// Two sprites and perhaps a map. Every answer comes from the functions that a game calls.
class PreviewScene : public QObject {
    Q_OBJECT

public:
    explicit PreviewScene(Editor& editor);

    const PreviewSprite& sprite(Slot slot) const { return m_sprites.at(static_cast<int>(slot)); }
    /// The sprite that was last taken hold of. The keys move it, and it is tested against the map.
    Slot active() const { return m_active; }
    const PreviewOptions& options() const { return m_options; }
    PreviewMap& map() { return m_map; }
    const PreviewMap& map() const { return m_map; }

    void setActive(Slot slot);
    void setSetup(Slot slot, const SpriteSetup& setup);
    /// For a frame that the user asked for, which the next click on the stage must not replace.
    void choose(Slot slot, const SpriteSetup& setup);
    /// Puts a sprite down there, whatever is in the way.
    void place(Slot slot, QPoint position);
    /// Moves the active sprite, which under `blocksMovement` stops at what it meets.
    void moveTowards(QPoint position);
    /// Where B lies from A while there is no map.
    QPoint pairOffset() const;
    void setPairOffset(QPoint offset);
    void swapSprites();
    void setPlaying(Slot slot, bool plays);
    bool isPlaying(Slot slot) const { return m_players.at(static_cast<int>(slot)).isPlaying(); }

    template <typename Value>
    void set(Value PreviewOptions::*option, Value value) {
        m_options.*option = value;
        m_scattered.clear();
        emit changed();
    }

    /// Positions in these are the scene's.
    HitReport pairReport() const;
    HitReport mapReport() const;
    std::optional<Touch> touch() const;
    /// Every place for the active sprite's pivot where it would hit the other sprite.
    Stencil hitArea() const;
    /// For very large sprites it would take too long, and is empty.
    bool canFindHitArea() const;
    /// Every place in `area` for its pivot where it lies inside the map, clear of it by the spawn margin.
    Stencil spawnArea(const QRect& area) const;

    /// Finds some such places in `area`, different ones each time. `scattered` gives the sprite's corners
    /// there.
    void scatter(const QRect& area);
    const std::vector<QPoint>& scattered() const { return m_scattered; }

signals:
    void changed();
    /// The sprites are of another size or in another place altogether, so a view should look for them.
    void rearranged();

private:
    PreviewSprite& spriteIn(Slot slot) { return m_sprites.at(static_cast<int>(slot)); }
    Player& playerOf(Slot slot) { return m_players.at(static_cast<int>(slot)); }
    const PreviewSprite& moving() const { return sprite(m_active); }
    const PreviewSprite& standing() const { return sprite(otherSlot(m_active)); }
    QPoint cornerToPivot() const;

    void followDocument();
    void followWorkspace();
    void followView();
    void arrange();
    void showPlayedFrame(Slot slot, int frame);

    Editor& m_editor;
    PreviewMap m_map;
    std::array<PreviewSprite, 2> m_sprites;
    std::array<Player, 2> m_players;
    Slot m_active = Slot::B;
    PreviewOptions m_options;
    /// Where the user last was in the workspace.
    SpriteSetup m_followed;
    bool m_needsSprites = true;
    /// While a map has the sprites: where B lay from A before.
    std::optional<QPoint> m_pairOffset;
    /// What stopped the last move.
    std::optional<Touch> m_blocked;
    std::vector<QPoint> m_scattered;
    std::uint64_t m_seed = 0;
};

} // namespace hitmask::app
