#pragma once

#include "editing/frame/frame_scene.hpp"

#include <QVariantMap>

namespace hitmask::app {

/// How sprite B stood beside the frame. Who it is belongs to the two sprites, which must be recalled first.
QVariantMap rememberStaging(const FrameScene& scene);
void recallStaging(const QVariantMap& memory, FrameScene& scene);

} // namespace hitmask::app
