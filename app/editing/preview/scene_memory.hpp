#pragma once

#include "editing/preview/preview_scene.hpp"

#include <QVariantMap>

namespace hitmask::app {

/// What the editor remembers of a project goes by names, so that it outlasts changes to the project. What is
/// gone by then is passed over.

/// Empty if there is no such frame.
QVariantMap rememberFrame(const Snapshot& snapshot, SheetId sheet, int frame);
std::optional<std::pair<SheetId, int>> recallFrame(const Snapshot& snapshot, const QVariantMap& memory);

/// Where the user was, and how the two sprites stood.
QVariantMap rememberScene(const Editor& editor, const PreviewScene& scene);
void recallScene(const QVariantMap& memory, Editor& editor, PreviewScene& scene);

} // namespace hitmask::app
