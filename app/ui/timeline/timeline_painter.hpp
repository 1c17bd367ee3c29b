#pragma once

#include "editing/frame/frame_scene.hpp"
#include "ui/timeline/timeline_layout.hpp"

#include <QPainter>
#include <QPalette>

namespace hitmask::app {

/// `dropStep` is where a step that is being dragged would go.
void paintTimeline(QPainter& painter, const TimelineLayout& layout, const Editor& editor,
                   const FrameScene& scene, std::optional<int> dropStep, const QPalette& palette);

} // namespace hitmask::app
