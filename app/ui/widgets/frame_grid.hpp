#pragma once

#include "editing/editor.hpp"

#include <QListView>

namespace hitmask::app {

/// Thumbnails of some of a sheet's frames, with their masks and badges. Frames with names are listed
/// a row each, so that the names can be read.
class FrameGrid : public QListView {
    Q_OBJECT

public:
    explicit FrameGrid(const Editor& editor);

    /// The frames are in ascending order.
    void showFrames(SheetId sheet, std::vector<int> frames);
    const std::vector<int>& frames() const;
    /// Invalid for a frame that is not shown.
    QModelIndex indexOf(int frame) const;
    int frameAt(const QModelIndex& index) const { return frames()[index.row()]; }
    /// Says why there are no frames.
    void setEmptyNote(const QString& note) { m_emptyNote = note; }

protected:
    QSize sizeHint() const override { return {200, 200}; }
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;
    class Delegate;

    void layOutCells();

    Model* m_model;
    bool m_hasRows = false;
    QString m_emptyNote;
};

/// Without the extension that atlases give their frames.
QString shortFrameName(const Art& art, int frame);
/// That, or for a frame without a name, its number after the sheet's name.
QString frameTitle(const Sheet& sheet, int frame);
/// The numbers from 0 up to the sheet's last frame.
std::vector<int> allFrames(const Sheet& sheet);

} // namespace hitmask::app
