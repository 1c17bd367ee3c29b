#pragma once

#include "formats/export/export_option.hpp"

#include <QWidget>

namespace hitmask::app {

/// The control for one of an exporter's options. It calls `changed` with each new value.
QWidget* optionEditor(const ExportOption& option, const ExportTarget& target, const Snapshot& snapshot,
                      const std::function<void(const QString&)>& changed);

} // namespace hitmask::app
