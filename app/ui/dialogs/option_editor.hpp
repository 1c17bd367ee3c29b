#pragma once

#include "formats/export/export_option.hpp"

#include <QWidget>

namespace hitmask::app {

/// The control for one of an exporter's options. It calls `changed` with each new value.
QWidget* optionEditor(const ExportOption& option, const QString& value, const Project& project,
                      const std::function<void(const QString&)>& changed);

} // namespace hitmask::app
