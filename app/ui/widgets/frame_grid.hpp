#pragma once

#include "editing/editor.hpp"

#include <QListView>

namespace hitmask::app {

/// Thumbnails of some of a sheet's frames, with their masks and badges.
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

protected:
    QSize sizeHint() const override { return {200, 200}; }
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;
    class Delegate;

    Model* m_model;
};

/// Without the folder and the extension that atlases give their frames, for where there is little room.
QString shortFrameName(const Art& art, int frame);
/// The numbers from 0 up to the sheet's last frame.
std::vector<int> allFrames(const Sheet& sheet);

} // namespace hitmask::app
