#pragma once

#include "model/snapshot/problems.hpp"
#include "ui/dialogs/prompts.hpp"
#include "ui/panels/panel.hpp"

#include <array>

class QLabel;
class QListWidget;
class QPushButton;

namespace hitmask::app {

/// What needs the user's attention. A click goes to the place, and the buttons offer what can be done.
class ProblemsPanel : public Panel {
    Q_OBJECT

public:
    ProblemsPanel(Editor& editor, ActionSet& actions, Prompts& prompts);

signals:
    void countChanged(int count, bool hasGrown);

protected:
    void refresh() override;

private:
    struct Fix {
        QString text;
        QString hint;
        std::function<void()> apply;
    };

    void findAgain();
    void showFixes();
    QPixmap beforeAndAfter(const Sheet& sheet, FrameId id) const;
    void goTo(const Problem& problem);
    std::vector<Fix> fixesFor(const Problem& problem);
    std::vector<Fix> fixesForFrame(const Problem& problem);
    void chooseFrameFor(SheetId sheet, FrameId id);
    void locate(const Error& error);

    ActionSet& m_actions;
    Prompts& m_prompts;
    std::vector<Problem> m_problems;
    /// The snapshot's sheets when the problems were found. A frame's picture may change while its words do
    /// not.
    SharedList<Sheet> m_sheets;
    std::vector<Fix> m_fixes;
    QLabel* m_allClear;
    QListWidget* m_list;
    std::array<QPushButton*, 4> m_buttons = {};
};

} // namespace hitmask::app
