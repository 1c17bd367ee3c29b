#include "ui/window/workbench.hpp"

#include "ui/canvas/sheet_canvas.hpp"
#include "ui/commands/option_commands.hpp"
#include "ui/panels/animations_panel.hpp"
#include "ui/panels/frames_panel.hpp"
#include "ui/panels/generate_panel.hpp"
#include "ui/panels/layers_panel.hpp"
#include "ui/panels/problems_panel.hpp"
#include "ui/panels/sheets_panel.hpp"
#include "ui/preview/preview_panel.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/window/options_bar.hpp"

#include <QDockWidget>
#include <QScrollArea>
#include <QUndoView>

namespace hitmask::app {
namespace {

QWidget* scrolling(QWidget* panel) {
    auto* area = new QScrollArea;
    area->setWidget(panel);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setMinimumWidth(area->fontMetrics().averageCharWidth() * 38);
    return area;
}

} // namespace

Workbench::Workbench(WindowParts& parts)
    : m_parts(parts), m_canvas(new SheetCanvas(parts.editor, parts.tools)) {
    setWindowFlags(Qt::Widget);
    setCentralWidget(m_canvas);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    addViewCommands(parts, *m_canvas);
    parts.actions.add({{"view.reset-layout", tr("&Reset Layout"), {}, {}, [this] {
                            placePanels();
                            sizePanels();
                        }}});
    parts.actions.add({{"preview.size", tr("&Enlarge or Shrink Preview"), "resize", "F11",
                        [this] { togglePreviewSize(); }}});
    addToolBars();
    addPanels();
    placePanels();
    parts.actions.confineTo(
        *m_canvas, {"frame.previous", "frame.next", "layer.previous", "layer.next", "animation.play"});
}

void Workbench::addToolBars() {
    auto* toolBar = new QToolBar(tr("Tools"));
    for (const Tool& tool : tools()) {
        if (tool.id == ToolId::Select || tool.id == ToolId::Picker) {
            toolBar->addSeparator();
        }
        QToolButton* button = actionButton(m_parts.actions[QString("tool.") + tool.key]);
        button->setIconSize({20, 20});
        button->setFixedSize(30, 30);
        toolBar->addWidget(button);
    }
    const auto add = [this](QToolBar* bar, const char* id, Qt::ToolBarArea area) {
        bar->setObjectName(id);
        bar->setMovable(false);
        bar->toggleViewAction()->setVisible(false);
        addToolBar(area, bar);
    };
    add(new OptionsBar(m_parts), "options", Qt::TopToolBarArea);
    add(toolBar, "tools", Qt::LeftToolBarArea);
}

void Workbench::addPanels() {
    Editor& editor = m_parts.editor;
    ActionSet& actions = m_parts.actions;
    auto* problems = new ProblemsPanel(editor, actions, m_parts.prompts);
    auto* history = new QUndoView(&editor.document.history());
    history->setAccessibleName(tr("History"));
    history->setEmptyLabel(tr("Start"));
    history->setUniformItemSizes(true);

    addPanel("sheets", tr("Sheets"), new SheetsPanel(editor, m_parts.preview.map(), actions));
    addPanel("frames", tr("Frames"), new FramesPanel(editor, actions));
    addPanel("animations", tr("Animations"), new AnimationsPanel(editor, actions));
    addPanel("preview", tr("Preview"), new PreviewPanel(editor, m_parts.preview, actions));
    addPanel("layers", tr("Layers"), new LayersPanel(editor, actions, m_parts.prompts));
    addPanel("generate", tr("Generate"), scrolling(new GeneratePanel(editor, actions, m_parts.prompts)));
    addPanel("problems", tr("Problems"), problems);
    addPanel("history", tr("History"), history);

    connect(problems, &ProblemsPanel::countChanged, this,
            [this, dock = m_docks.at("problems")](int count, bool hasGrown) {
                dock->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
                if (hasGrown) {
                    dock->show();
                    // Later, since the first layout may be yet to come.
                    QTimer::singleShot(0, dock, [this, dock, count] {
                        dock->raise();
                        if (count > 1) {
                            resizeDocks({dock}, {std::max(dock->height(), height() / 4)}, Qt::Vertical);
                        }
                    });
                }
            });
}

void Workbench::addPanel(const char* id, const QString& title, QWidget* panel) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id);
    dock->setFeatures(QDockWidget::DockWidgetMovable);
    // Qt's own action does nothing for a panel without a close button.
    dock->toggleViewAction()->setEnabled(true);
    connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::setVisible);
    dock->setWidget(panel);
    m_docks[id] = dock;

    // A tab names its panel already, so a title under it would only take room.
    const auto refreshTitles = [this] {
        for (const auto& entry : m_docks) {
            QDockWidget* each = entry.second;
            const bool hasTab = std::ranges::any_of(tabifiedDockWidgets(each),
                                                    [](QDockWidget* other) { return !other->isHidden(); });
            if (hasTab != (each->titleBarWidget() != nullptr)) {
                delete each->titleBarWidget();
                each->setTitleBarWidget(hasTab ? new QWidget : nullptr);
            }
        }
    };
    connect(dock, &QDockWidget::dockLocationChanged, this, refreshTitles, Qt::QueuedConnection);
    connect(dock->toggleViewAction(), &QAction::toggled, this, refreshTitles, Qt::QueuedConnection);
}

QList<QAction*> Workbench::panelToggles() const {
    QList<QAction*> toggles;
    for (const auto& entry : m_docks) {
        toggles.append(entry.second->toggleViewAction());
    }
    return toggles;
}

void Workbench::showEvent(QShowEvent* /*event*/) {
    // Sizes can be shared out only once there is a size to share.
    if (!std::exchange(m_isLaidOut, true) && !restoreState(m_parts.preferences.panelLayout())) {
        sizePanels();
    }
}

void Workbench::placePanels() {
    const auto dock = [this](const char* id) { return m_docks.at(id); };
    const auto place = [&](Qt::DockWidgetArea area, std::initializer_list<const char*> ids) {
        for (const char* id : ids) {
            addDockWidget(area, dock(id));
            dock(id)->show();
        }
    };
    place(Qt::LeftDockWidgetArea, {"sheets", "frames", "animations"});
    place(Qt::BottomDockWidgetArea, {"preview"});
    place(Qt::RightDockWidgetArea, {"layers", "generate", "problems", "history"});
    tabifyDockWidget(dock("frames"), dock("animations"));
    tabifyDockWidget(dock("problems"), dock("history"));
    dock("frames")->raise();
    dock("problems")->raise();
}

int Workbench::usualPreviewHeight() const {
    return std::max(225, height() * 3 / 8);
}

void Workbench::togglePreviewSize() {
    QDockWidget* preview = m_docks.at("preview");
    preview->show();
    resizeDocks({preview}, {preview->height() > height() / 2 ? usualPreviewHeight() : height() * 7 / 10},
                Qt::Vertical);
}

void Workbench::sizePanels() {
    const auto dock = [this](const char* id) { return m_docks.at(id); };
    resizeDocks({dock("sheets"), dock("layers")}, {190, 280}, Qt::Horizontal);
    resizeDocks(
        {dock("sheets"), dock("frames"), dock("preview"), dock("layers"), dock("generate"), dock("problems")},
        {150, height() - 190, usualPreviewHeight(), 140, height() - 305, 125}, Qt::Vertical);
}

} // namespace hitmask::app
