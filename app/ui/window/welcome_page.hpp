#pragma once

#include "ui/parts/window_parts.hpp"

#include <QWidget>

class QLabel;
class QListWidget;

namespace hitmask::app {

/// What the window shows while nothing is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(WindowParts& parts);

protected:
    void showEvent(QShowEvent* event) override;

private:
    WindowParts& m_parts;
    QLabel* m_recentHeading;
    QListWidget* m_recent;
};

} // namespace hitmask::app
