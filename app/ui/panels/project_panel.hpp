#pragma once

#include "ui/panels/panel.hpp"
#include "ui/panels/project_tree.hpp"

class QLineEdit;

namespace hitmask::app {

/// The project's sheets with their animations, and its maps: to search, select, rename and remove.
class ProjectPanel : public Panel {
    Q_OBJECT

public:
    ProjectPanel(Editor& editor, ActionSet& actions);

signals:
    void selectionShown();

protected:
    void refresh() override;

private:
    void addCommands(ActionSet& actions);
    std::vector<ProjectNode> allNodes();
    void takeSelection();
    void startRenaming();
    void rename(const ProjectNode& node, const QString& name);
    void removeSelected();
    QString menuIds() const;

    QLineEdit* m_search;
    ProjectTree* m_tree;
    /// A stroke changes one sheet of hundreds, so the others keep their nodes.
    SharedList<Sheet> m_sheets;
    std::vector<ProjectNode> m_sheetNodes;
    /// The workspace knows of one map and one animation, and the tree may have more selected.
    std::vector<ProjectNode> m_selected;
};

} // namespace hitmask::app
