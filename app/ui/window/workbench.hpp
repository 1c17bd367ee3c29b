#pragma once

#include "ui/parts/window_parts.hpp"

#include <QMainWindow>

namespace hitmask::app {

class SheetCanvas;

/// The canvas with the tool bars and the docked panels round it.
class Workbench : public QMainWindow {
    Q_OBJECT

public:
    explicit Workbench(WindowParts& parts);

    SheetCanvas& canvas() const { return *m_canvas; }
    QList<QAction*> panelToggles() const;
    /// Empty until the panels have been laid out.
    QByteArray panelLayout() const { return m_isLaidOut ? saveState() : QByteArray(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addToolBars();
    void addPanels();
    void addPanel(const char* id, const QString& title, QWidget* panel);
    void placePanels();
    void sizePanels();
    int usualPreviewHeight() const;
    void togglePreviewSize();

    WindowParts& m_parts;
    SheetCanvas* m_canvas;
    std::map<QString, QDockWidget*> m_docks;
    bool m_isLaidOut = false;
};

} // namespace hitmask::app
