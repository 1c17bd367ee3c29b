#pragma once

#include "editing/level/play_test.hpp"
#include "ui/widgets/action_set.hpp"

#include <QFrame>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;
class QToolButton;

namespace hitmask::app {

/// Under a level: who plays it and how, and what they stand on.
class PlayBar : public QFrame {
    Q_OBJECT

public:
    PlayBar(const Editor& editor, const LevelScene& scene, PlayTest& play, ActionSet& actions);

private:
    struct Number {
        QWidget* row;
        QLabel* label;
        QSpinBox* box;
    };

    Number addNumber(const QString& name, const QString& toolTip, const QString& unit, int least,
                     std::optional<int> PlayChoices::*choice);
    void chooseHero();
    void refresh();

    const Editor& m_editor;
    const LevelScene& m_scene;
    PlayTest& m_play;
    QPushButton* m_start;
    QComboBox* m_hero;
    Number m_speed;
    Number m_jump;
    Number m_step;
    QLabel* m_status;
    QPushButton* m_snags;
};

} // namespace hitmask::app
