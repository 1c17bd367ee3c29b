#pragma once

#include <QString>

/// Name filters for file dialogs. Each ends with "All files", since files are recognised by their content.
namespace hitmask::app {

QString projectFilter();
/// Projects and every kind of source.
QString openableFilter();
QString pictureFilter();

} // namespace hitmask::app
