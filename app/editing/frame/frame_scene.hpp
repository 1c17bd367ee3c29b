#pragma once

#include "editing/preview/preview_scene.hpp"
#include "model/masks/frame_data.hpp"

#include <QElapsedTimer>
#include <QTransform>

namespace hitmask::app {

/// The Frame view: the current frame in its timeline, and sprite B on the same floor. The stage has the
/// coordinates of the sheet's image, but for the mirror. Ask only while the workspace shows a frame.
class FrameScene : public QObject {
    Q_OBJECT

public:
    struct Options {
        /// A faces the other way, and B stands on its other side.
        bool isMirrored = false;
        bool showsOpponent = true;
        /// Most art looks to the right, so this makes B face A.
        bool isOpponentFlipped = true;
    };

    /// Sprite B as it stands now.
    struct Opponent {
        const Sheet* sheet;
        int frame;
        LayerId layer;
        /// From its frame's coordinates.
        QTransform toStage;
        /// These are on the stage. The body is round its art and its mask.
        Stencil mask;
        QRect body;
    };

    /// B is the one of the two sprites that `preview` has, and `player` plays the timeline.
    FrameScene(Editor& editor, const PreviewScene& preview, const Player& player);

    const Options& options() const { return m_options; }
    void toggle(bool Options::*option);

    /// From A's pivot to B's, before the mirror.
    QPoint distance() const;
    void setDistance(QPoint distance);
    /// Of B, along the floor and down from it, once the user has moved it.
    std::optional<QPoint> place() const { return m_place; }
    void arrange(const Options& options, std::optional<QPoint> place);

    const Animation& timeline() const { return derived().timeline; }
    /// Of the current layer against B's. Unset for a timeline too large to work out at each move of the
    /// mouse.
    const std::optional<FrameData>& frameData() const { return derived().data; }

    /// It is its own inverse.
    QTransform sheetToStage() const;
    std::optional<Opponent> opponent() const;
    /// The row of the stage under the feet.
    int floor() const;
    /// With room for every step of both, so that the picture stands still while they play.
    QRect extent() const;

signals:
    void changed();
    /// The two are of other sizes or in other places altogether.
    void rearranged();

private:
    /// How one of the two stands. All counts from its anchor.
    struct Stance {
        QRect body;
        QRect frames;
        int floor = 0;
    };
    struct Derived {
        Animation timeline;
        Stance stance = {};
        Animation opposing = {};
        Stance opposingStance = {};
        Fighter opposingFighter = {};
        std::optional<FrameData> data = {};
    };

    const Derived& derived() const;
    Stance stanceOf(const Sheet& sheet, const Animation& animation) const;
    QPoint distanceIn(const Derived& derived) const;
    QPoint onStage(QPoint fromAnchor) const;
    /// Of A's frames and masks, from its anchor and before the mirror.
    QRect ownExtent() const;
    int opposingStep() const;
    void followPreview();
    void forget();

    Editor& m_editor;
    const PreviewScene& m_preview;
    const Player& m_player;
    Options m_options;
    /// A's.
    SheetId m_sheet = {};
    /// B without what its playing in the preview changes.
    SpriteSetup m_setup;
    std::optional<QPoint> m_place;
    mutable std::optional<Derived> m_derived;
    /// While it plays, B's steps fall between A's.
    QElapsedTimer m_stepClock;
    QTimer m_ticker;
    int m_tickedStep = 0;
};

} // namespace hitmask::app
