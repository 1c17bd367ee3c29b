#pragma once

#include "editing/player.hpp"
#include "ui/panels/panel.hpp"
#include "ui/widgets/row_list.hpp"

class QCheckBox;
class QLabel;
class QSpinBox;

namespace hitmask::app {

/// The current sheet's animations, to define and to play.
class AnimationsPanel : public Panel {
    Q_OBJECT

public:
    AnimationsPanel(Editor& editor, ActionSet& actions);

protected:
    void refresh() override;

private:
    void addCommands(ActionSet& actions);
    /// Null if none is chosen.
    const Animation* chosen() const;
    bool isUsersOwn(const Animation* animation) const;
    std::vector<OwnAnimation::Step> selectedSteps(SheetEdit& edit) const;
    void choose(int row);
    void add();
    void rename(int row, const QString& name);
    /// An animation from the art's file becomes the user's own when it is first changed.
    void change(const QString& name, const std::function<void(OwnAnimation&, SheetEdit&)>& change,
                const QString& mergeKey = {});
    void togglePlaying();

    Player m_player;
    std::vector<Animation> m_animations;
    QString m_chosenName;
    QWidget* m_screen;
    QLabel* m_hint;
    RowList* m_list;
    QSpinBox* m_duration;
    QCheckBox* m_loops;
};

} // namespace hitmask::app
