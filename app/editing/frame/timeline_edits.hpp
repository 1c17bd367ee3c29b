#pragma once

#include "editing/editor.hpp"

namespace hitmask::app {

/// What is done on the timeline. Steps count through `Workspace::timeline`, and these change an animation, so
/// that has a name. One that the art or the frames' names gave becomes the user's own.

/// After the current step, and current afterwards.
void addStep(Editor& editor, int frame);
/// The current one, unless it is the only one.
void removeStep(Editor& editor);
void moveStep(Editor& editor, int from, int to);
/// Of the selected steps.
void setStepDuration(Editor& editor, int milliseconds);
void setTimelineLoops(Editor& editor, bool loops);
/// Makes an animation of what the frames' names suggest.
void acceptTimeline(Editor& editor);

/// A row of the timeline: a layer, or else a point.
struct Track {
    std::optional<LayerId> layer;
    QString point = {};
};

/// What a step has on a track.
struct TrackCell {
    bool isFilled = false;
    /// It comes from the art alone.
    bool isGenerated = false;
    /// The names of the shapes that it shares with other frames.
    QStringList shared = {};
};

TrackCell cellOf(const Editor& editor, const Track& track, int frame);

/// A drag along a track from a step that has something. The empty steps on the way get it too, and a drag
/// from the end of a run back into it takes it away. All is a draft until `finish`.
class TrackDrag {
public:
    TrackDrag(Editor& editor, Track track, int step);

    void moveTo(int step);
    void finish();

private:
    bool wasFilled(int step);

    Editor& m_editor;
    Track m_track;
    int m_start;
    std::vector<int> m_frames;
    /// By frame: how they were before the drag, as far as it has come.
    std::map<int, bool> m_wasFilled;
    bool m_isShortening = false;
};

} // namespace hitmask::app
