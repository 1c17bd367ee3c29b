#pragma once

#include "model/snapshot/problems.hpp"
#include "ui/dialogs/prompts.hpp"
#include "ui/panels/findings_panel.hpp"

#include <array>

namespace hitmask::app {

/// What must be seen to before the masks can be trusted.
class ProblemsPanel : public FindingsPanel {
    Q_OBJECT

public:
    ProblemsPanel(Editor& editor, ActionSet& actions, Prompts& prompts);

protected:
    void refresh() override;
    void goTo(int row) override { goToPlaceOf(Problem(m_problems[row])); }
    std::vector<Offer> offersFor(const std::vector<int>& rows) override;

private:
    QPixmap beforeAndAfter(const Sheet& sheet, FrameId id) const;
    void goToPlaceOf(const Problem& problem);
    /// The first problem is about a frame. An offer also covers the others of its kind.
    std::vector<Offer> offersForFrames(std::vector<Problem> problems);
    void chooseFrameFor(SheetId sheet, FrameId id);
    void locate(const Error& error);

    ActionSet& m_actions;
    Prompts& m_prompts;
    std::vector<Problem> m_problems;
    /// The snapshot's sheets when the problems were found. A frame's picture may change while its words do
    /// not.
    SharedList<Sheet> m_sheets;
};

} // namespace hitmask::app
