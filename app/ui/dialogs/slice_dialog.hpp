#pragma once

#include "ui/dialogs/sliced_picture.hpp"

#include <QDialog>

namespace hitmask::app {

class SlicingView;

/// Cuts a plain picture into frames, with the grid drawn live over the art.
class SliceDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose {
        /// It also offers the rule, and shows the mask that it gives.
        Open,
        Reslice,
    };

    SliceDialog(QWidget* parent, Purpose purpose, SlicedPicture picture);

    const SourceSettings& settings() const { return m_picture.settings(); }

private:
    void refresh();

    SlicedPicture m_picture;
    SlicingView* m_view;
    QWidget* m_accept = nullptr;
};

} // namespace hitmask::app
