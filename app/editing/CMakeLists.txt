hitmask_add_layer(editing
    alpha_survey.cpp
    commands/clipboard_commands.cpp
    commands/copied_masks.cpp
    commands/floating_selection.cpp
    commands/frames_change.cpp
    commands/mask_commands.cpp
    commands/recipe_commands.cpp
    commands/tile_commands.cpp
    derived/export_status.cpp
    derived/level_check.cpp
    derived/mask_review.cpp
    derived/mask_store.cpp
    document/document.cpp
    document/job.cpp
    document/recovery.cpp
    document/source_watcher.cpp
    editor.cpp
    frame/frame_memory.cpp
    frame/frame_scene.cpp
    frame/timeline_edits.cpp
    level/hero.cpp
    level/level_baker.cpp
    level/level_scene.cpp
    level/play_memory.cpp
    level/play_test.cpp
    player.cpp
    preview/preview_map.cpp
    preview/preview_scene.cpp
    preview/scene_memory.cpp
    preview/solid_motion.cpp
    preview/sprite.cpp
    recipe_summary.cpp
    stage_pixels.cpp
    tools/character_tools.cpp
    tools/drawing_tools.cpp
    tools/flooding_tools.cpp
    tools/pointing_tools.cpp
    tools/stroke.cpp
    tools/tile_selection.cpp
    tools/tool_driver.cpp
    tools/tools.cpp
    workspace.cpp
)
set_target_properties(hitmask_editing PROPERTIES AUTOMOC ON)
target_link_libraries(hitmask_editing PUBLIC hitmask_formats)
target_precompile_headers(hitmask_editing PRIVATE
    <QImage> <QMap> <QTimer> <QUndoStack> <algorithm> <hitmask/hitmask.hpp> <map> <set>)
