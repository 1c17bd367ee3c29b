#include "ui/window/workbench.hpp"

#include "ui/canvas/stage_canvas.hpp"
#include "ui/inspector/inspector.hpp"
#include "ui/panels/frames_panel.hpp"
#include "ui/panels/history_panel.hpp"
#include "ui/panels/layers_panel.hpp"
#include "ui/panels/problems_panel.hpp"
#include "ui/panels/project_panel.hpp"
#include "ui/panels/review_panel.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/window/options_bar.hpp"
#include "ui/window/stage.hpp"

#include <QSplitter>

namespace hitmask::app {
namespace {

/// Each panel with its share of the spare height. The column goes away with the last of its panels.
QWidget* columnOf(std::initializer_list<std::pair<Panel*, int>> panels, int leastWidth) {
    auto* layout = new QVBoxLayout;
    layout->setContentsMargins({});
    layout->setSpacing(0);
    QWidget* column = holding(layout);
    column->setMinimumWidth(leastWidth);
    QList<Panel*> all;
    for (const auto& [panel, share] : panels) {
        layout->addWidget(panel, share);
        all.append(panel);
    }
    layout->addStretch(0);
    for (const Panel* panel : all) {
        QObject::connect(panel, &Panel::shownChanged, column,
                         [column, all] { column->setVisible(std::ranges::any_of(all, &Panel::isShown)); });
    }
    return column;
}

} // namespace

Workbench::Workbench(WindowParts& parts)
    : m_parts(parts), m_stage(new Stage(parts)), m_columns(new QSplitter) {
    parts.actions.add({
        {.id = "panel.sprites",
         .text = tr("The Two &Sprites"),
         .run = [this] { m_stage->setShowsSprites(!m_stage->showsSprites()); },
         .isChecked = [this] { return m_stage->showsSprites(); }},
        {.id = "view.reset-layout", .text = tr("&Reset Layout"), .run = [this] { restoreLayout({}); }},
    });
    m_columns->setHandleWidth(1);
    m_columns->setChildrenCollapsible(false);
    m_columns->addWidget(leftColumn());
    m_columns->addWidget(m_stage);
    m_columns->addWidget(rightColumn());
    m_columns->setStretchFactor(1, 1);
    QHBoxLayout* row = rowOf({toolBar(), m_columns}, 0);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addWidget(new OptionsBar(parts));
    whole->addLayout(row, 1);
    restoreLayout(parts.preferences.layout());
    for (QWidget* widget : {static_cast<QWidget*>(&canvas()), &m_stage->timeline()}) {
        parts.actions.confineTo(
            *widget, {"frame.previous", "frame.next", "layer.previous", "layer.next", "animation.play"});
    }
    connect(m_columns, &QSplitter::splitterMoved, this, [this] {
        m_leftWidth = m_columns->sizes().front();
        m_rightWidth = m_columns->sizes().back();
    });
}

StageCanvas& Workbench::canvas() const {
    return m_stage->canvas();
}

QToolBar* Workbench::toolBar() {
    auto* bar = new QToolBar(tr("Tools"));
    bar->setOrientation(Qt::Vertical);
    for (const Tool& tool : tools()) {
        if (tool.id == ToolId::Select || tool.id == ToolId::Picker || tool.id == ToolId::Shape) {
            bar->addSeparator();
        }
        QToolButton* button = actionButton(m_parts.actions[QString("tool.") + tool.key]);
        button->setIconSize({20, 20});
        button->setFixedSize(30, 30);
        bar->addWidget(button);
    }
    return bar;
}

Panel* Workbench::toggled(const QString& id, const QString& text, Panel* panel) {
    m_panels[id] = panel;
    m_parts.actions.add({{.id = "panel." + id,
                          .text = text,
                          .shortcut = id == "history" ? "Ctrl+H" : "",
                          .run = [panel] { panel->setWanted(!panel->isWanted()); },
                          .isChecked = [panel] { return panel->isWanted(); }}});
    return panel;
}

QWidget* Workbench::leftColumn() {
    Editor& editor = m_parts.editor;
    return columnOf({{toggled("project", tr("&Project"), new ProjectPanel(editor, m_parts.actions)), 4},
                     {toggled("frames", tr("&Frames"), new FramesPanel(editor, m_parts.actions)), 5},
                     {toggled("history", tr("&History"), new HistoryPanel(editor)), 3}},
                    fontMetrics().averageCharWidth() * 24);
}

QWidget* Workbench::rightColumn() {
    Editor& editor = m_parts.editor;
    ActionSet& actions = m_parts.actions;
    return columnOf(
        {{toggled("layers", tr("&Layers"), new LayersPanel(editor, actions, m_parts.prompts)), 0},
         {toggled("inspector", tr("&Inspector"), new Inspector(editor, actions, m_parts.prompts)), 0},
         {new ProblemsPanel(editor, actions, m_parts.prompts), 2},
         {toggled("review", tr("Re&view"), new ReviewPanel(editor, actions)), 3}},
        fontMetrics().averageCharWidth() * 39);
}

QVariantMap Workbench::layoutState() const {
    QVariantMap state = {{"left", m_leftWidth},
                         {"right", m_rightWidth},
                         {"lower", m_stage->lowerHeight()},
                         {"sprites", m_stage->showsSprites()}};
    for (const auto& [id, panel] : m_panels) {
        state[id] = panel->isWanted();
    }
    return state;
}

void Workbench::restoreLayout(const QVariantMap& state) {
    for (const auto& [id, panel] : m_panels) {
        panel->setWanted(state.value(id, id != "history").toBool());
    }
    m_stage->setShowsSprites(state.value("sprites", true).toBool());
    m_stage->setLowerHeight(state["lower"].toInt());
    m_leftWidth = state["left"].toInt();
    m_rightWidth = state["right"].toInt();
    shareWidth();
}

void Workbench::shareWidth() {
    const int all = m_columns->width();
    const int left = m_leftWidth > 0 ? m_leftWidth : std::clamp(all * 16 / 100, 196, 264);
    const int right = m_rightWidth > 0 ? m_rightWidth : std::clamp(all * 18 / 100, 276, 320);
    m_columns->setSizes({left, std::max(all - left - right, 0), right});
}

void Workbench::resizeEvent(QResizeEvent* /*event*/) {
    shareWidth();
}

} // namespace hitmask::app
