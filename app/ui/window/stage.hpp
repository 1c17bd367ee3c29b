#pragma once

#include "ui/parts/window_parts.hpp"

#include <QWidget>

class QComboBox;
class QLabel;
class QSplitter;

namespace hitmask::app {

class PreviewPanel;
class StageCanvas;
class TimelinePanel;

/// The middle of the window. It shows one subject large: the sheet, a frame or a map. Under a sheet are the
/// two sprites, and under a frame is its timeline. A level has the stage to itself, unless they are tried on
/// it.
class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(WindowParts& parts);

    StageCanvas& canvas() const { return *m_canvas; }
    QWidget& timeline() const;
    bool showsSprites() const { return m_showsSprites; }
    void setShowsSprites(bool shows);
    /// The height that the user gave to what is under the subject; 0 for the usual one.
    int lowerHeight() const { return m_lowerHeight; }
    void setLowerHeight(int height);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addCommands();
    QWidget* header();
    void refresh();
    void shareHeight();

    WindowParts& m_parts;
    StageCanvas* m_canvas;
    PreviewPanel* m_preview = nullptr;
    TimelinePanel* m_timeline = nullptr;
    QWidget* m_playBar = nullptr;
    QSplitter* m_splitter;
    QLabel* m_subject;
    QWidget* m_mapControls = nullptr;
    QLabel* m_painting;
    QComboBox* m_layer;
    bool m_showsSprites = true;
    bool m_isLowerEnlarged = false;
    int m_lowerHeight = 0;
};

} // namespace hitmask::app
