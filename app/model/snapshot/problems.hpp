#pragma once

#include "model/project/project.hpp"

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
        /// The art under a frame's hand edits has changed.
        ChangedFrame,
        /// Hand edits or other notes wait for a frame that the art no longer has.
        AbsentFrame,
        /// Part of a source could not be used; the rest is sound.
        Warning,
    };

    Kind kind = Kind::Warning;
    Error error;
    std::optional<SheetId> sheet = {};
    std::optional<int> frame = {};
    std::optional<MapId> map = {};

    /// Masks cannot be made until this is solved.
    bool preventsExport() const { return kind < Kind::ChangedFrame; }

    bool operator==(const Problem&) const = default;
};

/// The gravest first.
std::vector<Problem> findProblems(const Project& project);

} // namespace hitmask::app
