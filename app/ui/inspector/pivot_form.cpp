#include "ui/inspector/pivot_form.hpp"

#include "editing/commands/character_edits.hpp"
#include "model/characters/point_edits.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/frame_grid.hpp"
#include "ui/widgets/place_fields.hpp"

#include <QLabel>
#include <QMenu>

namespace hitmask::app {

PivotForm::PivotForm(Editor& editor, ActionSet& actions)
    : m_editor(editor),
      m_place(new PlaceFields(tr("Pivot"), tr("Of the selected frames, from their top-left corners"))) {
    actions.addMenu({.id = "pivot.presets",
                     .text = tr("Pi&vot Presets"),
                     .isEnabled = [this] { return m_editor.workspace.frame().has_value(); }},
                    [this](QMenu& menu) { fillMenu(menu); });
    QHBoxLayout* row = rowOf(
        {plainLabel(tr("Pivot")), m_place,
         menuButton("pivot", actions["pivot.presets"], tr("Places that are worked out for each frame"))},
        6);
    row->setStretch(1, 1);
    setLayout(row);
    connect(m_place, &PlaceFields::edited, this,
            [this](Qt::Orientation axis, double value) { moveSelectedPivots(m_editor, axis, value); });
}

void PivotForm::addPresets(QMenu& menu, const std::vector<int>& frames) {
    const std::array<std::pair<PivotPreset, QString>, 6> presets = {
        {{PivotPreset::BottomCentre, tr("Bottom Centre")},
         {PivotPreset::Feet, tr("Under the Art's Feet")},
         {PivotPreset::Centre, tr("Centre")},
         {PivotPreset::TopCentre, tr("Top Centre")},
         {PivotPreset::TopLeft, tr("Top Left")},
         {PivotPreset::BottomLeft, tr("Bottom Left")}}};
    for (const auto& entry : presets) {
        menu.addAction(entry.second, [this, frames, preset = entry.first] {
            setPivotsOf(m_editor, frames, [&](int frame) {
                return presetPivot(*m_editor.workspace.sheet(), m_editor.project().solidLayer().id, frame,
                                   preset);
            });
        });
    }
    menu.addAction(tr("As the Art Has It"),
                   [this, frames] { setPivotsOf(m_editor, frames, [](int) { return std::nullopt; }); });
}

void PivotForm::fillMenu(QMenu& menu) {
    const std::vector<int>& selected = m_editor.workspace.selectedFrames();
    // One frame is what browsing selects, and hardly anyone wants a preset for that alone.
    const bool meansSelection = selected.size() > 1;
    const QString ofSelection =
        meansSelection ? tr("For the %1 Selected Frames").arg(selected.size()) : tr("For This Frame");
    const std::vector<int> all = allFrames(*m_editor.workspace.sheet());
    QAction* heading = menu.addAction(meansSelection ? ofSelection : tr("For Every Frame"));
    heading->setEnabled(false);
    heading->setProperty("role", "heading");
    addPresets(menu, meansSelection ? selected : all);
    menu.addSeparator();
    auto* other = new QMenu(meansSelection ? tr("For Every Frame") : ofSelection, &menu);
    addPresets(*other, meansSelection ? all : selected);
    menu.addMenu(other);
    connect(&menu, &QMenu::aboutToShow, other, &QObject::deleteLater);
}

void PivotForm::refresh() {
    std::vector<QPointF> pivots;
    for (const int frame : m_editor.workspace.selectedFrames()) {
        pivots.push_back(m_editor.workspace.sheet()->pivot(frame));
    }
    m_place->showPlaces(pivots);
}

} // namespace hitmask::app
