#pragma once

#include "ui/dialogs/prompts.hpp"
#include "ui/panels/panel.hpp"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QPushButton;

namespace hitmask::app {

class KeySwatches;
class SliderBox;

/// The recipe of the current layer. Every control acts at once.
class GeneratePanel : public Panel {
    Q_OBJECT

public:
    GeneratePanel(Editor& editor, ActionSet& actions, Prompts& prompts);

protected:
    void refresh() override;

private:
    void addRuleRows(ActionSet& actions);
    void addCleanUpRows();
    SliderBox* addSlider(const QString& name, SliderBox* slider, int Recipe::*value);
    void chooseInput();
    void refreshNote(const Sheet& sheet, const Recipe& recipe);
    void refreshRule(const Sheet& sheet, const Recipe& recipe);
    void refreshInput(const Sheet& sheet, const Recipe& recipe);

    Prompts& m_prompts;
    QWidget* m_controls;
    QFormLayout* m_form;
    QLabel* m_note;
    QPushButton* m_noteButton;
    std::function<void()> m_noteAction;
    QComboBox* m_scope = nullptr;
    QComboBox* m_rule = nullptr;
    QComboBox* m_input = nullptr;
    QComboBox* m_baseLayer = nullptr;
    QLabel* m_floor = nullptr;
    QWidget* m_floorRow = nullptr;
    KeySwatches* m_keys = nullptr;
    QWidget* m_keysRow = nullptr;
    SliderBox* m_alpha = nullptr;
    SliderBox* m_tolerance = nullptr;
    QComboBox* m_fit = nullptr;
    QCheckBox* m_keepsEdges = nullptr;
    std::vector<std::pair<SliderBox*, int Recipe::*>> m_sliders;
};

} // namespace hitmask::app
