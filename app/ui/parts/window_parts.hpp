#pragma once

#include "editing/derived/export_status.hpp"
#include "editing/document/recovery.hpp"
#include "editing/document/source_watcher.hpp"
#include "editing/frame/frame_scene.hpp"
#include "editing/level/play_test.hpp"
#include "editing/preview/preview_scene.hpp"
#include "editing/tools/tool_driver.hpp"
#include "ui/dialogs/prompts.hpp"
#include "ui/parts/preferences.hpp"
#include "ui/widgets/action_set.hpp"

namespace hitmask::app {

/// What the window takes from the computer that it runs on. Tests bring their own.
struct Surroundings {
    QSettings& settings;
    Prompts& prompts;
    /// Where the sample's art is unpacked, and unsaved work is kept.
    QString dataFolder;
};

/// All of one window that is not a widget. Commands are written against this.
struct WindowParts {
    WindowParts(QWidget& owner, const Surroundings& surroundings)
        : window(owner), prompts(surroundings.prompts), preferences(surroundings.settings),
          dataFolder(surroundings.dataFolder), actions(owner) {}

    QWidget& window;
    Prompts& prompts;
    Preferences preferences;
    QString dataFolder;
    ActionSet actions;

    Editor editor;
    ToolDriver tools{editor};
    PreviewScene preview{editor};
    LevelScene level{editor};
    PlayTest play{editor, level};
    /// Plays an animation on the stage.
    Player player;
    FrameScene frame{editor, preview, player};
    SourceWatcher watcher{editor.document};
    ExportStatus exportStatus{editor.document};
    Recovery recovery{editor.document, dataFolder + "/recovery"};
    /// Writes the project while the user works on.
    Job saving;
};

} // namespace hitmask::app
