#pragma once

#include "editing/editor.hpp"
#include "ui/widgets/action_set.hpp"

#include <QWidget>

class QCheckBox;
class QSpinBox;

namespace hitmask::app {

/// The timing of the selected animation, beside a small screen on which it plays.
class AnimationForm : public QWidget {
    Q_OBJECT

public:
    AnimationForm(Editor& editor, ActionSet& actions);

    /// An animation is selected.
    void refresh();

private:
    /// An animation from the art's file becomes the user's own when it is first changed.
    void change(const QString& name, const std::function<void(OwnAnimation&)>& change,
                const QString& mergeKey = {});

    Editor& m_editor;
    QWidget* m_screen;
    QSpinBox* m_duration;
    QCheckBox* m_loops;
};

} // namespace hitmask::app
