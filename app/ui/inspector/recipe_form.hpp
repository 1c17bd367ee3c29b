#pragma once

#include "ui/inspector/rule_controls.hpp"

#include <QWidget>

class QCheckBox;

namespace hitmask::app {

class FilterButton;

/// The recipe of the current layer: the project's, the selected sheets' or the selected frames'. It shows
/// only the settings that apply, and every control acts at once.
class RecipeForm : public QWidget {
    Q_OBJECT

public:
    RecipeForm(Editor& editor, ActionSet& actions, Prompts& prompts);

    /// There is a current sheet.
    void refresh();

private:
    struct SliderRow {
        SliderBox* slider;
        Setting setting;
        int Recipe::*value;
    };

    QWidget* scopeButtons();
    void addSlider(const QString& name, SliderRow row);
    void addCleanUpRows();
    void showScope();
    void showCleanUp(const RecipeSummary& summary);
    void showNote(const RecipeSummary& summary);

    Editor& m_editor;
    SettingRows* m_rows;
    QWidget* m_controls;
    RuleControls m_rule;
    std::map<RecipeScope, QToolButton*> m_scopes;
    std::vector<SliderRow> m_sliders;
    FilterButton* m_filter = nullptr;
    QComboBox* m_fit = nullptr;
    QCheckBox* m_keepsEdges = nullptr;
    QLabel* m_note;
    QPushButton* m_noteButton;
    std::function<void()> m_noteAction;
};

} // namespace hitmask::app
