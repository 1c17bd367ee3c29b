#pragma once

#include "editing/editor.hpp"
#include "ui/widgets/action_set.hpp"

#include <QWidget>

namespace hitmask::app {

class PlaceFields;

/// The pivot of the selected frames.
class PivotForm : public QWidget {
    Q_OBJECT

public:
    PivotForm(Editor& editor, ActionSet& actions);

    /// There is a current frame.
    void refresh();

private:
    void addPresets(QMenu& menu, const std::vector<int>& frames);
    void fillMenu(QMenu& menu);

    Editor& m_editor;
    PlaceFields* m_place;
};

} // namespace hitmask::app
