#pragma once

#include "ui/parts/window_parts.hpp"

#include <QDeadlineTimer>
#include <QStatusBar>

class QLabel;
class QProgressBar;
class QPushButton;

namespace hitmask::app {

class StageCanvas;

/// The pixel under the mouse, the current frame, background work, the zoom, what needs a look, and the state
/// of the exports.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(WindowParts& parts, const StageCanvas& canvas);

private:
    /// It takes the place of the pixel, until it has been on show a while and the user goes on.
    void showNotice(const QString& text);
    void refreshPointer();
    QString describeLevelPixel(QPoint pixel) const;
    void refreshFrame();
    void refreshProgress();
    void refreshFindings();
    void refreshExports();

    WindowParts& m_parts;
    const StageCanvas& m_canvas;
    QLabel* m_notice;
    QDeadlineTimer m_noticeRead;
    QLabel* m_pointer;
    QWidget* m_work;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QLabel* m_frame;
    QLabel* m_zoom;
    QPushButton* m_findings;
    QPushButton* m_exports;
    QTimer m_ticks;
};

} // namespace hitmask::app
