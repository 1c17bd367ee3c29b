#pragma once

#include <QColor>
#include <QIcon>

namespace hitmask::app {

/// One of the line icons, in the theme's text colour unless another is given. It is sharp at any scale, and
/// follows a change of theme.
QIcon lineIcon(const QString& name, const QColor& colour = {});
/// A rounded square of one colour.
QIcon swatchIcon(const QColor& colour);

} // namespace hitmask::app
