#include "ui/panels/project_tree.hpp"

#include "ui/canvas/thumbnails.hpp"
#include "ui/look/icons.hpp"
#include "ui/look/theme.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/item_text.hpp"

#include <QDir>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QTimer>

namespace hitmask::app {

class ProjectTree::Delegate : public QStyledItemDelegate {
public:
    Delegate(ProjectTree& tree, const Editor& editor)
        : QStyledItemDelegate(&tree), m_tree(tree), m_editor(editor) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const ProjectNode& node = *m_tree.nodeAt(index);
        const int left = m_tree.indentation() * (index.parent().isValid() ? 2 : 1);
        const QRect name = nameBox(node, {left, 0, m_tree.viewport()->width() - left, 0}, option.fontMetrics);
        return {0, std::max(thumbnailSide(node), wrappedHeight(node.name, option.font, name.width())) + 4};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const ProjectNode& node = *m_tree.nodeAt(index);
        const int side = thumbnailSide(node);
        const QRect box(option.rect.x() + 1, option.rect.y() + (option.rect.height() - side) / 2, side, side);
        m_tree.style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, &m_tree);
        paintPicture(*painter, box, node, option.palette);
        painter->setPen(
            option.palette.color(node.kind == ProjectNode::Kind::MapGroup ? roles::muted : QPalette::Text));
        paintWrapped(*painter, nameBox(node, option.rect, option.fontMetrics), node.name);
        painter->setPen(option.palette.color(roles::muted));
        painter->drawText(option.rect.adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter,
                          countOf(node));
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override {
        editor->setGeometry(option.rect.adjusted(thumbnailSide(*m_tree.nodeAt(index)) + 4, 0, 0, 0));
    }

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                      const QModelIndex& index) const override {
        // Later, since renaming may take away the very row whose editor is being closed.
        QTimer::singleShot(
            0, &m_tree,
            [tree = &m_tree, node = *m_tree.nodeAt(index), name = static_cast<QLineEdit*>(editor)->text()] {
                emit tree->renamed(node, name);
            });
    }

private:
    static int thumbnailSide(const ProjectNode& node) {
        return node.kind == ProjectNode::Kind::MapGroup    ? 16
               : node.kind == ProjectNode::Kind::Animation ? 22
                                                           : 28;
    }

    static QString countOf(const ProjectNode& node) {
        return node.count > 0 ? QString::number(node.count) : QString();
    }

    static QRect nameBox(const ProjectNode& node, const QRect& row, const QFontMetrics& metrics) {
        return row.adjusted(thumbnailSide(node) + 7, 0, -metrics.horizontalAdvance(countOf(node)) - 8, 0);
    }

    void paintPicture(QPainter& painter, const QRect& box, const ProjectNode& node,
                      const QPalette& palette) const {
        const Snapshot& snapshot = m_editor.snapshot();
        if (node.hasFailed) {
            lineIcon("warning", colours::caution).paint(&painter, box.adjusted(4, 4, -4, -4));
        } else if (node.kind == ProjectNode::Kind::MapGroup) {
            lineIcon("map", palette.color(roles::muted)).paint(&painter, box);
        } else if (node.kind != ProjectNode::Kind::Map) {
            if (const Sheet* sheet = snapshot.sheet(SheetId{node.id})) {
                paintThumbnail(painter, box, m_editor, *sheet, node.frame, m_editor.workspace.layer().id,
                               palette);
            }
        } else if (const TileMap* map = snapshot.map(MapId{node.id})) {
            paintMapThumbnail(painter, box, snapshot, *map, palette);
        }
    }

    ProjectTree& m_tree;
    const Editor& m_editor;
};

ProjectTree::ProjectTree(const Editor& editor) {
    setAccessibleName(tr("Project"));
    setItemDelegate(new Delegate(*this, editor));
    setHeaderHidden(true);
    setIndentation(13);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setExpandsOnDoubleClick(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(this, &QTreeView::expanded, this, &ProjectTree::limitHeight);
    connect(this, &QTreeView::collapsed, this, &ProjectTree::limitHeight);
    connect(&editor.masks.job(), &Job::busyChanged, viewport(), qOverload<>(&QWidget::update));
}

const ProjectNode* ProjectTree::nodeAt(const QModelIndex& index) const {
    // While rows are being removed, the view may ask about one whose node has gone.
    static const ProjectNode gone;
    if (!index.isValid()) {
        return nullptr;
    }
    const ProjectNode* parent = nodeAt(index.parent());
    const std::vector<ProjectNode>& siblings = parent != nullptr ? parent->children : m_nodes;
    return std::cmp_less(index.row(), siblings.size()) ? &siblings[index.row()] : &gone;
}

std::vector<ProjectNode> ProjectTree::selectedNodes() const {
    std::vector<ProjectNode> nodes;
    for (const QModelIndex& index : selectedIndexes()) {
        nodes.push_back(*nodeAt(index));
    }
    return nodes;
}

void ProjectTree::fill(QTreeWidgetItem& parent, const std::vector<ProjectNode>& nodes) {
    const int count = static_cast<int>(nodes.size());
    while (parent.childCount() > count) {
        delete parent.child(count);
    }
    for (int row = 0; row < count; ++row) {
        const ProjectNode& node = nodes[row];
        QTreeWidgetItem* item = row < parent.childCount() ? parent.child(row) : new QTreeWidgetItem(&parent);
        const bool isGroup = node.kind == ProjectNode::Kind::MapGroup;
        const bool wasGroup = !item->flags().testFlag(Qt::ItemIsSelectable);
        item->setFlags(Qt::ItemFlags(Qt::ItemIsEnabled)
                           .setFlag(Qt::ItemIsSelectable, !isGroup)
                           .setFlag(Qt::ItemIsEditable, node.canBeRenamed));
        item->setText(0, node.name);
        item->setToolTip(0,
                         node.file.isEmpty() ? QString() : plainToolTip(QDir::toNativeSeparators(node.file)));
        fill(*item, node.children);
        if (isGroup != wasGroup) {
            item->setExpanded(isGroup);
        }
    }
}

void ProjectTree::showNodes(std::vector<ProjectNode> nodes) {
    if (nodes != m_nodes) {
        const QSignalBlocker quiet(this);
        m_nodes = std::move(nodes);
        fill(*invisibleRootItem(), m_nodes);
        scheduleDelayedItemsLayout();
        limitHeight();
    }
    viewport()->update();
}

void ProjectTree::showSelection(const std::function<bool(const ProjectNode&)>& isSelected,
                                const std::function<bool(const ProjectNode&)>& isCurrent) {
    QItemSelection selection;
    QModelIndex current;
    const auto visit = [&](const ProjectNode& node, int row, const QModelIndex& parent) {
        if (isSelected(node)) {
            const QModelIndex index = model()->index(row, 0, parent);
            selection.select(index, index);
            current = isCurrent(node) ? index : current;
        }
    };
    for (int row = 0; std::cmp_less(row, m_nodes.size()); ++row) {
        visit(m_nodes[row], row, {});
        for (int child = 0; std::cmp_less(child, m_nodes[row].children.size()); ++child) {
            visit(m_nodes[row].children[child], child, model()->index(row, 0));
        }
    }
    const QSignalBlocker quiet(this);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (current != currentIndex()) {
        selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
        if (current.isValid() && selection.size() == 1) {
            expand(current.parent().isValid() ? current.parent() : current);
            limitHeight();
        }
    }
}

void ProjectTree::limitHeight() {
    constexpr int roomForNote = 48;
    constexpr int tallerThanAnyScreen = 4000;
    int height = m_nodes.empty() ? roomForNote : 2;
    for (QModelIndex index = model()->index(0, 0); index.isValid() && height < tallerThanAnyScreen;
         index = indexBelow(index)) {
        height += indexRowSizeHint(index);
    }
    setMaximumHeight(height);
}

void ProjectTree::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        scheduleDelayedItemsLayout();
        limitHeight();
    }
}

void ProjectTree::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    paintEmptyNote(*this, tr("No sheet, animation or map has that in its name."));
}

bool ProjectTree::event(QEvent* event) {
    return claimsDeleteKey(*event) || QTreeWidget::event(event);
}

void ProjectTree::keyPressEvent(QKeyEvent* event) {
    if (isDeleteKey(*event)) {
        emit deletePressed();
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

} // namespace hitmask::app
