hitmask_add_layer(model
    art.cpp
    colour.cpp
    error.cpp
    follow_art.cpp
    frame_matching.cpp
    grid.cpp
    hand_edits.cpp
    hit_test.cpp
    mask_generator.cpp
    painting.cpp
    prepared_rule.cpp
    problems.cpp
    project.cpp
    raster.cpp
    shapes.cpp
    sheet.cpp
    slicing.cpp
    stale_frames.cpp
    stencil.cpp
)
target_link_libraries(hitmask_model PUBLIC hitmask::core Qt6::Gui)
target_precompile_headers(hitmask_model PRIVATE <QHash> <QImage> <QMap> <QObject> <algorithm> <map> <set>)
