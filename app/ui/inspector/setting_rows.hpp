#pragma once

#include "editing/recipe_summary.hpp"

#include <QGridLayout>

class QLabel;
class QToolButton;

namespace hitmask::app {

/// The rows of the recipe's form. A row that stands for a setting is marked where the selection has its own
/// value, with a button that lets it inherit again.
class SettingRows : public QGridLayout {
    Q_OBJECT

public:
    explicit SettingRows(Editor& editor);

    /// Without a label, the field takes the whole width.
    void add(const QString& label, QWidget* field, std::optional<Setting> setting = {});
    void setShown(QWidget* field, bool isShown);
    void markOwn(Settings own);

private:
    struct Row {
        QLabel* label = nullptr;
        QWidget* field = nullptr;
        QToolButton* inherit = nullptr;
        std::optional<Setting> setting;
    };

    Editor& m_editor;
    std::vector<Row> m_rows;
};

} // namespace hitmask::app
