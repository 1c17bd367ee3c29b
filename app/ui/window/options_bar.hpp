#pragma once

#include "ui/parts/window_parts.hpp"

#include <QToolBar>

class QLabel;
class QSpinBox;

namespace hitmask::app {

/// The bar at the top: the commonest commands, the options of the current tool, how masks show, and Export.
class OptionsBar : public QToolBar {
    Q_OBJECT

public:
    explicit OptionsBar(WindowParts& parts);

private:
    void addCommands(const QStringList& ids);
    /// What `add` adds shows only for tools with the trait.
    void addGroup(ToolTrait trait, const std::function<void()>& add);
    void refresh();

    WindowParts& m_parts;
    std::vector<std::pair<ToolTrait, QAction*>> m_groups;
    QSpinBox* m_brushSize;
    QSpinBox* m_tolerance;
    QLabel* m_hint;
};

} // namespace hitmask::app
