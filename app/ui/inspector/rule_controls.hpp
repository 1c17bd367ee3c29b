#pragma once

#include "editing/alpha_survey.hpp"
#include "ui/dialogs/prompts.hpp"
#include "ui/inspector/setting_rows.hpp"
#include "ui/widgets/action_set.hpp"

class QComboBox;
class QPushButton;

namespace hitmask::app {

class KeyRows;
class SliderBox;

/// The rows of a recipe that say which pixels start out solid.
class RuleControls : public QObject {
    Q_OBJECT

public:
    RuleControls(Editor& editor, ActionSet& actions, Prompts& prompts, SettingRows& rows);

    void show(const RecipeSummary& summary);

signals:
    /// They should be shown again, though the project has not changed.
    void outdated();

private:
    void connectControls();
    void chooseInput();
    void showRule(const RecipeSummary& summary);
    void showInput(const RecipeSummary& summary);
    void showAlpha(const RecipeSummary& summary);
    /// A floor or a collision image makes sense only then.
    bool isForOneSheet() const;

    Editor& m_editor;
    Prompts& m_prompts;
    SettingRows& m_rows;
    AlphaSurvey m_survey;
    QComboBox* m_rule;
    QComboBox* m_input;
    QComboBox* m_baseLayer;
    QLabel* m_floor;
    QWidget* m_floorRow;
    SliderBox* m_floorTolerance;
    QLabel* m_keyNote;
    QWidget* m_keysRow;
    KeyRows* m_keys;
    SliderBox* m_alpha;
    QPushButton* m_proposal;
    QWidget* m_proposalRow;
};

} // namespace hitmask::app
