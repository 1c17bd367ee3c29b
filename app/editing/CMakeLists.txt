hitmask_add_layer(editing
    alpha_survey.cpp
    clipboard_commands.cpp
    copied_masks.cpp
    document.cpp
    editor.cpp
    export_status.cpp
    floating_selection.cpp
    frame/frame_scene.cpp
    frame/timeline_edits.cpp
    frames_change.cpp
    job.cpp
    level/hero.cpp
    level/level_baker.cpp
    level/level_scene.cpp
    level/play_test.cpp
    level_check.cpp
    mask_commands.cpp
    mask_review.cpp
    mask_store.cpp
    player.cpp
    preview/preview_map.cpp
    preview/preview_scene.cpp
    preview/scene_memory.cpp
    preview/solid_motion.cpp
    preview/sprite.cpp
    recipe_commands.cpp
    recipe_summary.cpp
    recovery.cpp
    source_watcher.cpp
    stage_pixels.cpp
    tile_commands.cpp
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
