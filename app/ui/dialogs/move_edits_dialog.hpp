#pragma once

#include "editing/editor.hpp"

#include <QDialog>

class QDialogButtonBox;
class QLabel;

namespace hitmask::app {

class FrameGrid;

/// Shows a frame's hand edits on the art that they were made on and on a frame of the user's choice.
class MoveEditsDialog : public QDialog {
    Q_OBJECT

public:
    MoveEditsDialog(QWidget* parent, const Editor& editor, SheetId sheet, FrameId id);

    /// Of the sheet as it is when the dialog is accepted.
    int chosenFrame() const;

private:
    void refresh();

    const Editor& m_editor;
    /// The dialog closes if the art changes under it.
    Snapshot m_snapshot;
    const Sheet& m_sheet;
    FrameId m_id;
    FrameGrid* m_frames;
    QLabel* m_before;
    QLabel* m_after;
    QLabel* m_afterTitle;
    QDialogButtonBox* m_buttons;
};

} // namespace hitmask::app
