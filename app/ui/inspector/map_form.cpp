#include "ui/inspector/map_form.hpp"

#include "model/levels/map_edits.hpp"
#include "model/masks/map_probe.hpp"
#include "ui/widgets/choices.hpp"

#include <QGridLayout>
#include <QPushButton>

namespace hitmask::app {

MapForm::MapForm(Editor& editor, ActionSet& actions) : m_editor(editor), m_summary(plainLabel()) {
    m_summary->setWordWrap(true);
    m_summary->setAccessibleName(tr("Made of"));
    auto* layers = described(new QPushButton(tr("Collision Layers…")), tr("Collision Layers"),
                             tr("Which of the map's layers make each collision layer (Ctrl+L)"));
    layers->setFocusPolicy(Qt::TabFocus);
    layers->setProperty("role", "compact");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(6);
    grid->addWidget(m_summary, 0, 0, 1, 4);
    grid->addWidget(layers, 1, 0, 1, 4, Qt::AlignLeft);
    grid->addWidget(plainLabel(tr("Beyond the sides"), "muted"), 2, 0, 1, 4);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, 1);
    const std::array names = {tr("Left"), tr("Top"), tr("Right"), tr("Bottom")};
    for (int side = 0; side < std::ssize(names); ++side) {
        m_sides.at(side) = choiceBox(tr("%1 side").arg(names.at(side)),
                                     tr("Nothing, a wall, or the map again from its other side"));
        grid->addWidget(plainLabel(names.at(side)), 3 + side % 2, side / 2 * 2);
        grid->addWidget(m_sides.at(side), 3 + side % 2, side / 2 * 2 + 1);
        connect(m_sides.at(side), &QComboBox::activated, this, [this, side] { chooseSide(side); });
    }
    connect(layers, &QPushButton::clicked, actions["map.layers"], &QAction::trigger);
}

void MapForm::chooseSide(std::size_t side) {
    const auto chosen = chosenIn<hm_side>(m_sides.at(side));
    m_editor.document.edit(tr("Change a Side of the Map"), [&](Project& project) {
        setSide(project, m_editor.workspace.map()->id, side, chosen);
    });
}

void MapForm::refresh() {
    const TileMap& map = *m_editor.workspace.map();
    QStringList lines;
    for (const Layer& layer : m_editor.project().layers) {
        MapProbe probe(m_editor.snapshot(), layer.id);
        QStringList names;
        for (const MapLayer& each : map.content->layers) {
            // Masks that cannot be made are reported under Problems.
            if (const Result<bool> feeds = attempt({}, [&] { return probe.isFedBy(map, each); });
                feeds && *feeds) {
                names.append(each.path());
            }
        }
        names.removeDuplicates();
        if (!names.isEmpty()) {
            lines.append(layer.name + ": " + names.join(", "));
        }
    }
    m_summary->setText(lines.isEmpty() ? tr("Nothing collides.") : lines.join('\n'));
    for (std::size_t side = 0; side < m_sides.size(); ++side) {
        showChoices(m_sides.at(side),
                    {{tr("Open"), int{HM_SIDE_OPEN}},
                     {tr("Solid"), int{HM_SIDE_SOLID}},
                     {tr("Wraps"), int{HM_SIDE_WRAP}}},
                    static_cast<int>(map.sides.at(side)));
    }
}

} // namespace hitmask::app
