hitmask_add_layer(ui
    canvas/art_view.cpp
    canvas/before_and_after.cpp
    canvas/character_marks.cpp
    canvas/frame_painter.cpp
    canvas/level_marks.cpp
    canvas/level_picture.cpp
    canvas/mask_painting.cpp
    canvas/opponent_drag.cpp
    canvas/pixel_painting.cpp
    canvas/pixel_view.cpp
    canvas/screen_overlay.cpp
    canvas/sheet_painter.cpp
    canvas/stage_canvas.cpp
    canvas/thumbnails.cpp
    commands/animation_commands.cpp
    commands/arrival.cpp
    commands/character_commands.cpp
    commands/edit_commands.cpp
    commands/exporting.cpp
    commands/help_commands.cpp
    commands/level_commands.cpp
    commands/option_commands.cpp
    commands/project_commands.cpp
    commands/project_names.cpp
    commands/recovering.cpp
    commands/reloading.cpp
    commands/remembering.cpp
    commands/sample.cpp
    commands/saving.cpp
    commands/sheet_commands.cpp
    commands/source_opening.cpp
    dialogs/collision_layers_dialog.cpp
    dialogs/command_search.cpp
    dialogs/export_dialog.cpp
    dialogs/export_preview.cpp
    dialogs/file_filters.cpp
    dialogs/manual_window.cpp
    dialogs/move_edits_dialog.cpp
    dialogs/open_table.cpp
    dialogs/option_editor.cpp
    dialogs/prompts.cpp
    dialogs/slice_dialog.cpp
    dialogs/sliced_picture.cpp
    dialogs/slicing_form.cpp
    dialogs/slicing_view.cpp
    dialogs/waiting.cpp
    inspector/animation_form.cpp
    inspector/filter_button.cpp
    inspector/inspector.cpp
    inspector/key_rows.cpp
    inspector/map_form.cpp
    inspector/pivot_form.cpp
    inspector/point_form.cpp
    inspector/recipe_form.cpp
    inspector/rule_controls.cpp
    inspector/setting_rows.cpp
    inspector/shape_form.cpp
    inspector/tag_form.cpp
    level/play_bar.cpp
    level/play_keys.cpp
    look/icons.cpp
    look/theme.cpp
    panels/findings_panel.cpp
    panels/frames_panel.cpp
    panels/layers_panel.cpp
    panels/node_removal.cpp
    panels/panel.cpp
    panels/problems_panel.cpp
    panels/project_panel.cpp
    panels/project_tree.cpp
    panels/review_panel.cpp
    parts/preferences.cpp
    preview/map_controls.cpp
    preview/preview_painter.cpp
    preview/preview_panel.cpp
    preview/preview_view.cpp
    preview/sprite_button.cpp
    preview/sprite_card.cpp
    preview/sprite_chooser.cpp
    preview/verdict_bar.cpp
    timeline/opponent_bar.cpp
    timeline/timeline_painter.cpp
    timeline/timeline_panel.cpp
    timeline/timeline_view.cpp
    widgets/action_set.cpp
    widgets/choices.cpp
    widgets/controls.cpp
    widgets/frame_grid.cpp
    widgets/gutter_field.cpp
    widgets/item_text.cpp
    widgets/number_box.cpp
    widgets/place_fields.cpp
    widgets/row_list.cpp
    widgets/slider_box.cpp
    window/application.cpp
    window/main_window.cpp
    window/menus.cpp
    window/options_bar.cpp
    window/stage.cpp
    window/status_bar.cpp
    window/welcome_page.cpp
    window/workbench.cpp
)
set_target_properties(hitmask_ui PROPERTIES AUTOMOC ON)
target_link_libraries(hitmask_ui PUBLIC hitmask_editing Qt6::Svg Qt6::Widgets)
target_precompile_headers(hitmask_ui PRIVATE
    <QAction> <QBoxLayout> <QComboBox> <QDialog> <QDir> <QLabel> <QMouseEvent> <QPainter>
    <QPushButton> <QSettings> <QSpinBox> <QTimer> <QToolButton> <QUndoStack> <algorithm> <hitmask/hitmask.hpp> <set>)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB built_in CONFIGURE_DEPENDS
    "${resources}/docs/*.md" "${resources}/docs/images/*.png" "${resources}/icons/*.svg"
    "${resources}/icons/style/*.svg" "${resources}/sample/*.hmproj" "${resources}/sample/*.png"
    "${resources}/sample/*.tmx")
qt_add_resources(hitmask_ui built_in PREFIX / BASE "${resources}" FILES ${built_in})
qt_add_resources(hitmask_ui look PREFIX / FILES look/style.qss)

add_executable(hitmask_editor WIN32 main.cpp)
set_target_properties(hitmask_editor PROPERTIES OUTPUT_NAME hitmask-editor)
target_link_libraries(hitmask_editor PRIVATE hitmask_ui)
install(TARGETS hitmask_editor)
