#pragma once

/// Things keep their ids through renaming and reordering. An id means something only within its project.
namespace hitmask::app {

/// These three are not saved: a project file uses names.
enum class LayerId : int {};
enum class SheetId : int {};
enum class MapId : int {};

/// A frame of one sheet, wherever the art has it now. Plain `int`s count the frames of the loaded art, and
/// mean something else as soon as that changes.
enum class FrameId : int {};

} // namespace hitmask::app
