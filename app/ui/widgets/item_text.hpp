#pragma once

#include <QAbstractItemView>

namespace hitmask::app {

/// Text in lists.

/// A name that goes on in the next line where it is too long, so that all of it can be read.
int wrappedHeight(const QString& name, const QFont& font, int width);
void paintWrapped(QPainter& painter, const QRect& box, const QString& name);
/// Says in the middle of a list why it has no rows, if it has none.
void paintEmptyNote(const QAbstractItemView& view, const QString& note);

} // namespace hitmask::app
