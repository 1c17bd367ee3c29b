#pragma once

#include <QDialog>

namespace hitmask::app {

/// The manual's pages, which are built into the program.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);
};

} // namespace hitmask::app
