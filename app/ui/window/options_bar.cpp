#include "ui/window/options_bar.hpp"

#include "ui/widgets/controls.hpp"

#include <QPushButton>

namespace hitmask::app {

OptionsBar::OptionsBar(WindowParts& parts)
    : QToolBar(tr("Options")), m_parts(parts),
      m_brushSize(numberBox(tr("Brush size"), tr("The brush's size (+ and -)"), 1, ToolOptions::largestBrush,
                            tr(" px"))),
      m_tolerance(numberBox(tr("Wand tolerance"),
                            tr("Colours match when no channel differs by more than this"), 0, 255)),
      m_hint(elidedLabel("muted")) {
    Workspace& workspace = parts.editor.workspace;
    m_tolerance->setPrefix(tr("Tolerance "));

    QAction* exportAction = parts.actions["file.export"];
    auto* exportButton = new QPushButton(tr("Export"));
    exportButton->setAccessibleName(tr("Export"));
    exportButton->setToolTip(exportAction->toolTip());
    exportButton->setProperty("role", "primary");
    exportButton->setFocusPolicy(Qt::TabFocus);

    addCommands({"file.open", "file.save"});
    addSeparator();
    addCommands({"edit.undo", "edit.redo"});
    addSeparator();
    addGroup(ToolTrait::Brush, [this] {
        addWidget(m_brushSize);
        addCommands({"brush.round", "brush.square"});
    });
    addGroup(ToolTrait::Filling, [this] { addCommands({"shape.filled"}); });
    addGroup(ToolTrait::Tolerance, [this] {
        addWidget(m_tolerance);
        addCommands({"wand.contiguous"});
    });
    addGroup(ToolTrait::ShapeKind, [this] { addCommands({"shape.box", "shape.circle", "shape.capsule"}); });
    addGroup(ToolTrait::Ink, [this] { addCommands({"ink.add", "ink.erase", "ink.reset"}); });
    addGroup(ToolTrait::Paints, [this] {
        addCommands({"paint.inside-art", "paint.inside-frame", "paint.mirror-horizontally",
                     "paint.mirror-vertically"});
    });
    QWidget* hint = holding(rowOf({m_hint}));
    hint->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(hint);
    addCommands({"view.hand-edits", "view.shapes"});
    QList<QToolButton*> styles;
    for (const auto& [id, text] :
         {std::pair("view.art", tr("Art")), {"view.both", tr("Both")}, {"view.mask", tr("Mask")}}) {
        styles.append(segmentButton(text, parts.actions[id]));
    }
    QWidget* segments = segmentsOf(styles);
    segments->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    addWidget(segments);
    addSeparator();
    addWidget(exportButton);

    connect(exportButton, &QPushButton::clicked, exportAction, &QAction::trigger);
    connect(m_brushSize, &QSpinBox::valueChanged, this,
            [&](int size) { workspace.set(&ToolOptions::brushSize, size); });
    connect(m_tolerance, &QSpinBox::valueChanged, this,
            [&](int tolerance) { workspace.set(&ToolOptions::wandTolerance, tolerance); });
    connect(&workspace, &Workspace::changed, this, &OptionsBar::refresh);
    refresh();
}

void OptionsBar::addCommands(const QStringList& ids) {
    // Buttons of their own, since hiding a command here would take its shortcut away too.
    for (const QString& id : ids) {
        QToolButton* button = actionButton(m_parts.actions[id]);
        button->setIconSize({20, 20});
        addWidget(button);
    }
}

void OptionsBar::addGroup(ToolTrait trait, const std::function<void()>& add) {
    const qsizetype first = actions().size();
    add();
    addSeparator();
    for (QAction* action : actions().mid(first)) {
        m_groups.emplace_back(trait, action);
    }
}

void OptionsBar::refresh() {
    const ToolOptions& options = m_parts.editor.workspace.toolOptions();
    const Tool& tool = toolWithId(options.tool);
    for (const auto& [trait, action] : m_groups) {
        action->setVisible(tool.traits.testFlag(trait));
    }
    showValue(m_brushSize, options.brushSize);
    showValue(m_tolerance, options.wandTolerance);
    m_hint->setText(tool.hint);
}

} // namespace hitmask::app
