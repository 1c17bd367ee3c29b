#include "ui/preview/preview_panel.hpp"

#include "ui/preview/preview_view.hpp"
#include "ui/preview/sprite_card.hpp"
#include "ui/preview/verdict_bar.hpp"
#include "ui/widgets/controls.hpp"

namespace hitmask::app {

PreviewPanel::PreviewPanel(Editor& editor, PreviewScene& scene, ActionSet& actions)
    : m_editor(editor), m_scene(scene), m_view(new PreviewView(editor, scene)),
      m_whole(new QHBoxLayout(this)), m_cards(new QVBoxLayout) {
    setAccessibleName(tr("Preview panel"));
    addCommands(actions);

    m_cards->setSpacing(8);
    for (const Slot slot : bothSlots) {
        auto* card = new SpriteCard(editor, scene, slot);
        card->setFixedWidth(std::max(card->minimumSizeHint().width(), 280));
        m_cards->addWidget(card);
    }
    m_cards->addStretch();
    QHBoxLayout* switches = rowOf({}, 2);
    for (const char* id : {"preview.block", "preview.normal", "preview.hit-area", "preview.follow",
                           "preview.swap", "preview.fit", "preview.size"}) {
        switches->addWidget(actionButton(actions[id]));
    }
    m_cards->addLayout(switches);
    auto* shown = new QVBoxLayout;
    shown->setSpacing(3);
    shown->addWidget(m_view, 1);
    shown->addWidget(new VerdictBar(editor, scene));
    m_whole->setContentsMargins(6, 6, 6, 3);
    m_whole->setSpacing(6);
    m_whole->addLayout(m_cards);
    m_whole->addLayout(shown, 1);

    connect(&scene, &PreviewScene::changed, &actions, &ActionSet::refresh);
    connect(m_view, &PixelView::menuWanted, this, [this, &actions](QPoint position) {
        actions.popUp(*m_view, position,
                      "preview.use-a preview.use-b preview.swap preview.follow | preview.block "
                      "preview.normal preview.hit-area | preview.fit preview.size");
    });
}

void PreviewPanel::setLarge(bool isLarge) {
    m_whole->setDirection(isLarge ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight);
    m_whole->setContentsMargins(isLarge ? QMargins(0, 0, 0, 6) : QMargins(6, 6, 6, 3));
    m_cards->setDirection(isLarge ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_cards->setContentsMargins(isLarge ? QMargins(6, 0, 6, 0) : QMargins());
}

void PreviewPanel::addCommands(ActionSet& actions) {
    const auto hasMap = [this] { return m_scene.map().kind() != PreviewMap::Kind::None; };
    const auto hasFrame = [this] { return m_editor.workspace.frame().has_value(); };
    const auto toggle = [this](ActionRow row, bool PreviewOptions::*option, const QString& hint) {
        row.run = [this, option] { m_scene.set(option, !(m_scene.options().*option)); };
        row.isChecked = [this, option] { return m_scene.options().*option; };
        row.hint = hint;
        return row;
    };
    const auto useCurrentFrame = [this](Slot slot) {
        const Workspace& workspace = m_editor.workspace;
        m_scene.choose(slot, {workspace.sheet()->id, *workspace.frame(), workspace.layer().id,
                              m_scene.sprite(slot).setup.pose, workspace.animation()});
    };
    actions.add({
        {"preview.use-a",
         tr("Use Current Frame as &A"),
         {},
         "Shift+A",
         [=] { useCurrentFrame(Slot::A); },
         hasFrame},
        {"preview.use-b",
         tr("Use Current Frame as &B"),
         {},
         "Shift+B",
         [=] { useCurrentFrame(Slot::B); },
         hasFrame},
        {"preview.focus",
         tr("&Move the Sprites by Keyboard"),
         {},
         "Ctrl+P",
         [this] {
             if (m_editor.workspace.showsLevel()) {
                 m_editor.workspace.setShowsSpritesOnMap(true);
             }
             if (m_editor.workspace.showsFrame()) {
                 m_editor.workspace.setView(StageView::Sheet);
             }
             m_view->setFocus();
             emit m_editor.notice(tr("The arrow keys move a sprite, and Esc goes back to the sheet."));
         },
         hasFrame},
        {"preview.swap", tr("S&wap A and B"), "swap", "X", [this] { m_scene.swapSprites(); }, hasFrame},
        {"preview.fit", tr("&Zoom to the Sprites"), "zoom-sprites", "Ctrl+9", [this] { m_view->fit(); },
         hasFrame},
        toggle(
            {"preview.follow", tr("A &Follows the Current Frame"), "link", {}, {}, [=] { return !hasMap(); }},
            &PreviewOptions::followsCanvas, tr("Sprite A shows whichever frame you go to.")),
        toggle({"preview.block", tr("B&lock Movement"), "block", "S", {}}, &PreviewOptions::blocksMovement,
               tr("The sprite that you move stops and slides instead of passing through.")),
        toggle({"preview.normal", tr("Show &Normal"), "normal", "N", {}}, &PreviewOptions::showsNormal,
               tr("An arrow points out of the obstacle.")),
        toggle({"preview.hit-area", tr("Show &Hit Area"), "hit-area", "H", {}}, &PreviewOptions::showsHitArea,
               tr("The sprites hit exactly while the cross is in the red area.")),
        toggle({"preview.stamp",
                tr("S&tamp Tiles"),
                "stamp",
                "T",
                {},
                [this] { return m_scene.map().kind() == PreviewMap::Kind::Scratch; }},
               &PreviewOptions::stampsTiles,
               tr("Clicks put the current frame into the scratch map. The right button clears.")),
        toggle({"preview.spawn", tr("Show S&pawn Area"), "spawn", {}, {}, hasMap},
               &PreviewOptions::showsSpawnArea,
               tr("The sprite keeps the margin from the map while its cross is in the green area.")),
        {"preview.scatter",
         tr("S&catter"),
         "scatter",
         {},
         [this] { m_scene.scatter(m_view->visibleArea()); },
         hasMap,
         {},
         tr("Puts copies of the sprite on random free spots.")},
    });
}

} // namespace hitmask::app
