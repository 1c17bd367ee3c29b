#pragma once

#include "formats/json/json_input.hpp"
#include "formats/json/json_output.hpp"
#include "model/project/sheet_entry.hpp"

/// A sheet's `frames`: which art each id stands for, and which ids share an entry. What an entry's notes say
/// is left to the caller.
namespace hitmask::app {

/// The least version of the format that can hold the records.
int versionNeededFor(const FrameRecords& frames);

/// `addNotes` adds the members for some notes to an entry.
Json framesJson(const FrameRecords& frames, int version,
                const std::function<void(Json&, const FrameNotes&)>& addNotes);

/// Fills `frames`, first with the ids alone, since the notes of one frame may refer to any other.
/// Throws `Refusal`.
void readFrames(const JsonValue& list, FrameRecords& frames,
                const std::function<FrameNotes(const JsonValue&)>& readNotes);
FrameId readFrameId(const JsonValue& json);

} // namespace hitmask::app
