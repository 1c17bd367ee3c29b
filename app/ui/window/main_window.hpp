#pragma once

#include "ui/parts/window_parts.hpp"

#include <QMainWindow>

class QStackedWidget;

namespace hitmask::app {

class Workbench;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Surroundings& surroundings);
    ~MainWindow() override;

    WindowParts& parts() { return m_parts; }
    /// For what was thrown where no command could handle it.
    void reportFailure(const Error& error);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void refresh();

    WindowParts m_parts;
    QStackedWidget* m_pages;
    Workbench* m_workbench = nullptr;
    bool m_wasAway = false;
    bool m_isReportingFailure = false;
};

} // namespace hitmask::app
