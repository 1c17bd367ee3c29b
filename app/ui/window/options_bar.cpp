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
      m_hint(elidedLabel("muted")), m_opacity(described(new QSlider(Qt::Horizontal), tr("Mask opacity"),
                                                        tr("How strongly masks tint the art"))) {
    Workspace& workspace = parts.editor.workspace;
    m_tolerance->setPrefix(tr("Tolerance "));

    m_opacity->setRange(0, 100);
    m_opacity->setFixedWidth(80);
    m_opacity->setFocusPolicy(Qt::TabFocus);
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
    addGroup(ToolTrait::Ink, [this] { addCommands({"ink.add", "ink.erase", "ink.reset"}); });
    addGroup(ToolTrait::Paints, [this] {
        addCommands({"paint.inside-art", "paint.inside-frame", "paint.mirror-horizontally",
                     "paint.mirror-vertically"});
    });
    QWidget* hint = holding(rowOf({m_hint}));
    hint->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(hint);
    QWidget* tint = holding(rowOf({plainLabel(tr("Tint"), "muted"), m_opacity}, 6));
    tint->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    addWidget(tint);
    addCommands({"view.hand-edits", "view.shapes", "view.fit"});
    addSeparator();
    addWidget(exportButton);

    connect(exportButton, &QPushButton::clicked, exportAction, &QAction::trigger);
    connect(m_brushSize, &QSpinBox::valueChanged, this,
            [&](int size) { workspace.set(&ToolOptions::brushSize, size); });
    connect(m_tolerance, &QSpinBox::valueChanged, this,
            [&](int tolerance) { workspace.set(&ToolOptions::wandTolerance, tolerance); });
    connect(m_opacity, &QSlider::valueChanged, this, [&](int opacity) {
        workspace.set(&ViewOptions::opacityPercent, opacity);
        workspace.set(&ViewOptions::style, ViewOptions::Style::Overlay);
    });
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
    const QSignalBlocker quiet(m_opacity);
    m_opacity->setValue(m_parts.editor.workspace.viewOptions().opacityPercent);
}

} // namespace hitmask::app
