#pragma once

#include "model/snapshot/snapshot.hpp"

namespace hitmask::app {

/// Something about a project that the user should know before trusting its masks.
struct Problem {
    enum class Kind {
        /// A source is missing or damaged. `error.file` is the file at fault.
        UnreadableSource,
        /// A recipe's mask image is missing, damaged or of another size.
        UnreadableMaskImage,
        /// A slicing, a recipe or a choice of map layers asks for something that the source does not have.
        UnusableSetting,
        /// The editor could not make a sheet's masks, or was told to stop.
        MasksNotMade,
        /// A frame's notes lie on other art than the user approved.
        ChangedFrame,
        /// Hand edits or other notes wait for a frame that the art no longer has.
        AbsentFrame,
        /// A map has a layer that nobody has said whether it collides.
        UndecidedMapLayer,
        /// A tile with edits has moved in its picture, and a map has not followed.
        StrandedTile,
        /// A recipe picks tiles by tags that nothing has, or shapes belong to an animation that is gone.
        LostTag,
        /// A map is solid everywhere, or nowhere.
        DoubtfulLevel,
        /// The tiles that mark a map's walls do not meet.
        GappedMarkers,
        /// A map uses a tileset whose sheet the user has removed.
        RemovedTileset,
        /// Part of a source could not be used; the rest is sound.
        Warning,
    };

    Kind kind = Kind::Warning;
    Error error;
    std::optional<SheetId> sheet = {};
    std::optional<FrameId> frame = {};
    std::optional<MapId> map = {};

    /// Masks cannot be made until this is solved.
    bool preventsExport() const { return kind < Kind::ChangedFrame; }
    /// It may be what the user meant, so a check passes.
    bool isWarning() const { return kind >= Kind::DoubtfulLevel; }

    bool operator==(const Problem&) const = default;
};

/// The gravest first.
std::vector<Problem> findProblems(const Snapshot& snapshot);

/// Does the same again and again, and looks only at the sheets and maps that are new since the last time.
class ProblemFinder {
public:
    std::vector<Problem> find(const Snapshot& snapshot);

private:
    /// Keeps alive what `m_found` is keyed by.
    Snapshot m_last;
    QHash<const void*, std::vector<Problem>> m_found;
};

} // namespace hitmask::app
