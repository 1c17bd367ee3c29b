#pragma once

#include "editing/preview/preview_scene.hpp"

#include <QVariantMap>

namespace hitmask::app {

/// Where the user was in a project, and how the two sprites stood. It goes by names, so it outlasts changes
/// to the project; what is gone by then is passed over.
QVariantMap rememberScene(const Editor& editor, const PreviewScene& scene);
void recallScene(const QVariantMap& memory, Editor& editor, PreviewScene& scene);

} // namespace hitmask::app
