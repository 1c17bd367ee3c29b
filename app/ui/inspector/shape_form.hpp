#pragma once

#include "editing/commands/character_edits.hpp"

#include <QWidget>

#include <array>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace hitmask::app {

/// The selected box, circle or capsule, in numbers from the pivot.
class ShapeForm : public QWidget {
    Q_OBJECT

public:
    explicit ShapeForm(Editor& editor);

    /// A shape is selected.
    void refresh();

private:
    void change(const QString& name, const ShapeChange& change, const QString& mergeKey = {});
    void takeNumber(std::size_t index);
    void rename();
    void chooseScope();

    Editor& m_editor;
    QLineEdit* m_name;
    QComboBox* m_kind;
    /// x, y, width and height.
    std::array<QSpinBox*, 4> m_numbers = {};
    QComboBox* m_scope;
    QCheckBox* m_override;
    QLabel* m_elsewhere;
};

} // namespace hitmask::app
