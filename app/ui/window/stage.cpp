#include "ui/window/stage.hpp"

#include "ui/canvas/stage_canvas.hpp"
#include "ui/commands/level_commands.hpp"
#include "ui/commands/option_commands.hpp"
#include "ui/level/play_bar.hpp"
#include "ui/panels/frames_panel.hpp"
#include "ui/preview/map_controls.hpp"
#include "ui/preview/preview_panel.hpp"
#include "ui/preview/preview_view.hpp"
#include "ui/timeline/timeline_panel.hpp"
#include "ui/timeline/timeline_view.hpp"
#include "ui/widgets/choices.hpp"

#include <QSplitter>

namespace hitmask::app {

Stage::Stage(WindowParts& parts)
    : m_parts(parts),
      m_canvas(new StageCanvas(parts.editor, parts.tools, parts.frame, parts.level, parts.play)),
      m_splitter(new QSplitter(Qt::Vertical)), m_subject(elidedLabel()), m_painting(plainLabel({}, "muted")),
      m_layer(choiceBox(tr("Current layer"), tr("The layer that is being painted (Up and Down)"))) {
    addViewCommands(parts, *m_canvas);
    addLevelCommands(parts, *m_canvas);
    addCommands();
    m_playBar = new PlayBar(parts.editor, parts.level, parts.play, parts.actions);
    m_preview = new PreviewPanel(parts.editor, parts.preview, parts.actions);
    m_timeline = new TimelinePanel(parts.editor, parts.frame, parts.preview, parts.actions);
    m_splitter->setHandleWidth(1);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_canvas);
    m_splitter->addWidget(m_preview);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(header());
    column->addWidget(m_splitter, 1);
    column->addWidget(m_playBar);
    column->addWidget(m_timeline);
    m_playBar->hide();
    m_timeline->hide();

    connect(m_splitter, &QSplitter::splitterMoved, this, [this] {
        m_lowerHeight = m_splitter->sizes().back();
        m_isLowerEnlarged = false;
    });
    connect(m_canvas, &PixelView::menuWanted, this, [this](QPoint position) {
        const Workspace& workspace = m_parts.editor.workspace;
        const QString ofTiles =
            workspace.isOnMap()
                ? ""
                : "tile.role tile.tag | mask.fill mask.clear mask.reset | stage.frame view.frame | ";
        m_parts.actions.popUp(*m_canvas, position,
                              workspace.showsLevel() ? ofTiles + "play.start map.layers view.fit"
                                                     : QString(frameMenuIds) + " view.fit");
    });
    connect(m_layer, &QComboBox::activated, this,
            [this] { m_parts.editor.workspace.setLayer(chosenIn<LayerId>(m_layer)); });
    connect(&parts.editor.workspace, &Workspace::changed, this, &Stage::refresh);
    connect(&parts.editor.document, &Document::settled, this, &Stage::refresh);
}

QWidget& Stage::timeline() const {
    return m_timeline->view();
}

void Stage::addCommands() {
    Workspace& workspace = m_parts.editor.workspace;
    const auto view = [&](const char* id, const QString& text, const char* keys, StageView which,
                          const QString& hint) {
        return ActionRow{.id = id,
                         .text = text,
                         .shortcut = keys,
                         .run = [&workspace, which] { workspace.setView(which); },
                         .isChecked = [&workspace, which] { return workspace.view() == which; },
                         .hint = hint};
    };
    const auto enlarge = [this] {
        if (m_parts.editor.workspace.showsLevel()) {
            m_parts.editor.workspace.setShowsSpritesOnMap(true);
            return;
        }
        m_isLowerEnlarged = !m_isLowerEnlarged;
        setShowsSprites(true);
        m_preview->view().fit();
    };
    m_parts.actions.add({
        view("stage.sheet", tr("S&heet View"), "Ctrl+1", StageView::Sheet, tr("The whole sheet.")),
        view("stage.frame", tr("&Frame View"), "Ctrl+2", StageView::Frame,
             tr("The current frame, large, with its timeline and sprite B.")),
        view("stage.map", tr("Ma&p View"), "Ctrl+3", StageView::Map,
             tr("A level, to paint and to play. Without one, a scratch map for the two sprites.")),
        {"preview.size", tr("&Enlarge or Shrink the Lower Part"), "resize", "F11", enlarge,
         [&workspace] { return !workspace.showsFrame(); }},
    });
}

QWidget* Stage::header() {
    ActionSet& actions = m_parts.actions;
    m_mapControls = new MapControls(m_parts.editor, m_parts.preview, actions);
    m_mapControls->hide();
    m_subject->setAccessibleName(tr("On the stage"));
    m_painting->setAccessibleName(tr("Painting"));
    m_layer->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_layer->setMinimumContentsLength(9);
    QWidget* views = segmentsOf({segmentButton(tr("Sheet"), actions["stage.sheet"]),
                                 segmentButton(tr("Frame"), actions["stage.frame"]),
                                 segmentButton(tr("Map"), actions["stage.map"])});
    QHBoxLayout* row = rowOf({views, m_subject, m_mapControls, m_painting, m_layer,
                              actionButton(actions["view.frame"]), actionButton(actions["view.fit"])},
                             4);
    row->setContentsMargins(6, 3, 4, 3);
    row->setStretch(1, 1);
    row->setStretch(2, 1);
    auto* frame = new QFrame;
    frame->setProperty("role", "header");
    frame->setLayout(row);
    return frame;
}

void Stage::refresh() {
    const Workspace& workspace = m_parts.editor.workspace;
    const Layer& layer = workspace.layer();
    const bool showsMap = workspace.view() == StageView::Map;
    const bool showsSprites = showsMap && !workspace.showsLevel();
    if (QWidget* upper = showsSprites ? static_cast<QWidget*>(m_preview) : m_canvas;
        m_splitter->widget(0) != upper) {
        m_splitter->insertWidget(0, upper);
        m_preview->setLarge(showsSprites);
        m_isLowerEnlarged = false;
        setShowsSprites(m_showsSprites);
    }
    if (m_playBar->isHidden() == workspace.showsLevel() || m_timeline->isHidden() == workspace.showsFrame()) {
        m_playBar->setVisible(workspace.showsLevel());
        m_timeline->setVisible(workspace.showsFrame());
        setShowsSprites(m_showsSprites);
    }
    const Sheet* sheet = workspace.sheet();
    m_subject->setText(sheet == nullptr         ? QString()
                       : workspace.showsFrame() ? frameTitle(*sheet, *workspace.frame())
                                                : sheet->name);
    m_subject->setVisible(!showsMap);
    m_mapControls->setVisible(showsMap);
    m_painting->setText(layer.isLocked                   ? tr("Locked:")
                        : !layer.isVisible               ? tr("Hidden:")
                        : workspace.viewOptions().isSolo ? tr("Painting solo:")
                                                         : tr("Painting:"));
    showChoices(m_layer, layerChoices(m_parts.editor.project()), static_cast<int>(layer.id));
}

void Stage::setShowsSprites(bool shows) {
    m_showsSprites = shows;
    m_preview->setVisible((shows && m_playBar->isHidden() && m_timeline->isHidden()) ||
                          m_splitter->widget(0) == m_preview);
    shareHeight();
}

void Stage::setLowerHeight(int height) {
    m_lowerHeight = height;
    m_isLowerEnlarged = false;
    shareHeight();
}

void Stage::shareHeight() {
    const int all = m_splitter->height();
    const int usual = m_lowerHeight > 0 ? std::min(m_lowerHeight, all * 3 / 4) : all * 28 / 100;
    const int lower = m_isLowerEnlarged ? std::max(all * 7 / 10, usual) : usual;
    m_splitter->setSizes({all - lower, lower});
}

void Stage::resizeEvent(QResizeEvent* /*event*/) {
    shareHeight();
}

} // namespace hitmask::app
