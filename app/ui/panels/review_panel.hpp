#pragma once

#include "ui/panels/findings_panel.hpp"

namespace hitmask::app {

/// The masks that look wrong, each to be fixed or accepted.
class ReviewPanel : public FindingsPanel {
    Q_OBJECT

public:
    ReviewPanel(Editor& editor, ActionSet& actions);

protected:
    void refresh() override;
    void goTo(int row) override;
    std::vector<Offer> offersFor(const std::vector<int>& rows) override;

private:
    class Delegate;

    /// That of the selected rows. A single one is brought on stage, so that nothing changes out of sight.
    std::vector<Advice> adviceOnStage();
    void fix(const std::vector<Advice>& advice);

    std::vector<Advice> m_listed;
    std::size_t m_total = 0;
    ActionSet& m_actions;
};

} // namespace hitmask::app
