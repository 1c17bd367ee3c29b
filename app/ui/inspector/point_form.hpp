#pragma once

#include "editing/editor.hpp"

#include <QWidget>

class QLineEdit;

namespace hitmask::app {

class PlaceFields;

/// The point that the Point tool places.
class PointForm : public QWidget {
    Q_OBJECT

public:
    explicit PointForm(Editor& editor);

    /// There is a current frame.
    void refresh();

private:
    void rename();
    void startAnother();

    Editor& m_editor;
    QLineEdit* m_name;
    PlaceFields* m_place;
};

} // namespace hitmask::app
