#pragma once

#include "editing/editor.hpp"

#include <QTreeWidget>

namespace hitmask::app {

/// What one row of the project's tree stands for.
struct ProjectNode {
    enum class Kind { Sheet, Animation, MapGroup, Map };

    Kind kind = Kind::Sheet;
    /// Of the sheet, also for an animation, or of the map.
    int id = 0;
    QString name;
    /// Frames, steps or maps.
    int count = 0;
    QString file = {};
    /// The one on the thumbnail.
    int frame = 0;
    bool hasFailed = false;
    bool canBeRenamed = true;
    std::vector<ProjectNode> children = {};

    bool operator==(const ProjectNode&) const = default;
};

/// Shows such nodes with thumbnails and whole names. Rows are kept and refilled, so it can be refreshed from
/// inside its own signals.
class ProjectTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit ProjectTree(const Editor& editor);

    /// These two signal nothing.
    void showNodes(std::vector<ProjectNode> nodes);
    void showSelection(const std::function<bool(const ProjectNode&)>& isSelected,
                       const std::function<bool(const ProjectNode&)>& isCurrent);
    /// Null for no row.
    const ProjectNode* nodeAt(const QModelIndex& index) const;
    std::vector<ProjectNode> selectedNodes() const;

signals:
    void renamed(const hitmask::app::ProjectNode& node, const QString& name);
    void deletePressed();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    QSize minimumSizeHint() const override { return {120, 0}; }

private:
    class Delegate;

    void fill(QTreeWidgetItem& parent, const std::vector<ProjectNode>& nodes);
    /// It is no taller than its rows.
    void limitHeight();

    std::vector<ProjectNode> m_nodes;
};

} // namespace hitmask::app
