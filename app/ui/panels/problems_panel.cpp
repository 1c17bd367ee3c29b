#include "ui/panels/problems_panel.hpp"

#include "model/attaching/locate.hpp"
#include "model/edits/changed_art.hpp"
#include "model/levels/map_edits.hpp"
#include "model/levels/marker_tiles.hpp"
#include "ui/canvas/before_and_after.hpp"
#include "ui/canvas/thumbnails.hpp"
#include "ui/dialogs/file_filters.hpp"
#include "ui/dialogs/move_edits_dialog.hpp"
#include "ui/look/icons.hpp"
#include "ui/look/theme.hpp"
#include "ui/widgets/controls.hpp"

#include <QFileInfo>
#include <QListWidget>
#include <QPushButton>

namespace hitmask::app {

ProblemsPanel::ProblemsPanel(Editor& editor, ActionSet& actions, Prompts& prompts)
    : FindingsPanel(editor, tr("Problems")), m_actions(actions), m_prompts(prompts) {
    actions.add({{.id = "problem.next",
                  .text = tr("Next P&roblem"),
                  .shortcut = "Alt+J",
                  .run = [this] { step(1); },
                  .isEnabled = [this] { return !m_problems.empty(); }}});
    connect(&editor.masks.job(), &Job::busyChanged, this, &ProblemsPanel::refresh);
    connect(&editor.levelCheck, &LevelCheck::changed, this, &ProblemsPanel::refresh);
}

void ProblemsPanel::refresh() {
    const Snapshot& snapshot = m_editor.document.committed();
    const std::vector<Problem> before = std::exchange(m_problems, m_editor.problems());
    const SharedList<Sheet> sheetsBefore = std::exchange(m_sheets, snapshot.sheets);
    const std::span listed = std::span(m_problems).first(std::min(m_problems.size(), mostListed));
    const auto looksOther = [&](const Problem& problem) {
        if (!problem.frame) {
            return false;
        }
        const Sheet& old = *sheetsBefore.find(*problem.sheet);
        const Sheet& now = *snapshot.sheet(*problem.sheet);
        return old.art != now.art || old.frames.find(*problem.frame) != now.frames.find(*problem.frame);
    };
    if (m_problems == before && std::ranges::none_of(listed, looksOther)) {
        return;
    }
    const int row = m_list->currentRow();
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const Problem& problem : listed) {
        const QString file = problem.frame ? QString() : QFileInfo(problem.error.file).fileName() + ": ";
        auto* item = new QListWidgetItem(file + problem.error.cause, m_list);
        item->setToolTip(plainToolTip(errorParagraphs(problem.error)));
        if (problem.frame) {
            item->setData(Qt::DecorationRole,
                          beforeAndAfter(*snapshot.sheet(*problem.sheet), *problem.frame));
        } else {
            item->setIcon(lineIcon("warning", problem.preventsExport() ? colours::hit : colours::caution));
        }
    }
    finishFilling(m_problems.size(), row);
    m_actions.refresh();
    if (m_problems.size() > before.size()) {
        setWanted(true);
    }
}

QPixmap ProblemsPanel::beforeAndAfter(const Sheet& sheet, FrameId id) const {
    constexpr int side = 48;
    constexpr int gap = 12;
    return pictureOf({2 * side + gap, side}, devicePixelRatio(), [&](QPainter& painter, const QRect&) {
        const Project& project = m_editor.project();
        paintEditsBefore(painter, {0, 0, side, side}, project, sheet, id, palette());
        paintEditsAfter(painter, {side + gap, 0, side, side}, project, sheet, id,
                        sheet.table.matchOf(id).frame, palette());
        painter.setPen(palette().color(roles::muted));
        painter.drawText(QRect(side, 0, gap, side), Qt::AlignCenter, "›");
    });
}

void ProblemsPanel::goToPlaceOf(const Problem& problem) {
    if (problem.sheet) {
        m_editor.workspace.setSheet(*problem.sheet);
    }
    if (problem.map && m_editor.snapshot().map(*problem.map) != nullptr) {
        m_editor.workspace.selectMap(*problem.map);
    }
    if (problem.frame) {
        m_editor.workspace.selectTiles(*problem.sheet,
                                       {m_editor.workspace.sheet()->table.matchOf(*problem.frame).frame});
    }
}

std::vector<FindingsPanel::Offer> ProblemsPanel::offersFor(const std::vector<int>& rows) {
    const Problem& problem = m_problems[rows.front()];
    const Sheet* sheet = problem.sheet ? m_editor.snapshot().sheet(*problem.sheet) : nullptr;
    if (problem.kind == Problem::Kind::UndecidedMapLayer || problem.kind == Problem::Kind::DoubtfulLevel ||
        (problem.kind == Problem::Kind::UnusableSetting && problem.map)) {
        return {{tr("Collision Layers…"), problem.error.remedy, [this, problem] {
                     goToPlaceOf(problem);
                     m_actions["map.layers"]->trigger();
                 }}};
    }
    if (problem.kind == Problem::Kind::GappedMarkers) {
        return {{tr("Fill the Cells"), tr("Make such tiles solid to their edges. Slopes keep their shape."),
                 [this] {
                     m_editor.document.edit(tr("Fill the Cells"), [this](Project& project) {
                         project = withMarkersFilled(m_editor.document.committed());
                     });
                 }}};
    }
    if (problem.kind == Problem::Kind::RemovedTileset) {
        return {{tr("Bring Back"),
                 tr("Give this map's removed tilesets new sheets, without their former edits"),
                 [this, map = *problem.map] {
                     m_editor.document.edit(tr("Bring Back Tilesets"),
                                            [map](Project& project) { restoreTilesets(project, map); });
                 }}};
    }
    if (problem.kind == Problem::Kind::LostTag) {
        return {{tr("Show the Sheet"), problem.error.remedy, [this, problem] { goToPlaceOf(problem); }}};
    }
    if (problem.frame && sheet != nullptr) {
        std::vector<Problem> selected;
        std::ranges::transform(rows, std::back_inserter(selected),
                               [this](int row) { return m_problems[row]; });
        return offersForFrames(std::move(selected));
    }
    if (problem.kind == Problem::Kind::MasksNotMade) {
        return {{tr("Generate Again"), problem.error.remedy, [this] { m_editor.masks.retry(); }}};
    }
    if (!problem.error.missing.isEmpty()) {
        return {{tr("Locate…"), tr("Say where the missing file is now"),
                 [this, problem] { locate(problem.error); }}};
    }
    if (problem.kind == Problem::Kind::UnreadableSource ||
        problem.kind == Problem::Kind::UnreadableMaskImage) {
        return {{tr("Read Again"), problem.error.remedy, [this] { m_actions["sheet.reload"]->trigger(); }}};
    }
    if (sheet != nullptr && sheet->slicing.kind != Slicing::Kind::Source &&
        (sheet->slicingFailure || problem.kind == Problem::Kind::Warning)) {
        return {{tr("Slice…"), problem.error.remedy, [this, problem] {
                     goToPlaceOf(problem);
                     m_actions["sheet.slice"]->trigger();
                 }}};
    }
    return {};
}

std::vector<FindingsPanel::Offer> ProblemsPanel::offersForFrames(std::vector<Problem> problems) {
    const Problem problem = problems.front();
    const SheetId sheet = *problem.sheet;
    const FrameId id = *problem.frame;
    std::erase_if(problems, [&](const Problem& other) { return other.kind != problem.kind; });
    const auto editing = [this, problems](const QString& name, void (*change)(SheetEdit&, FrameId)) {
        return [=, this] {
            m_editor.document.edit(name, [&](Project& project) {
                for (const Sheet& each : m_editor.document.committed().sheets) {
                    const SheetEntry after = edited(each, [&](SheetEdit& edit) {
                        for (const Problem& chosen : problems) {
                            if (chosen.sheet == each.id) {
                                change(edit, *chosen.frame);
                            }
                        }
                    });
                    replaceSheet(project, after);
                }
            });
        };
    };
    const Offer move{tr("Move To…"),
                     tr("Compare before and after, and choose the frame that the edits belong to"),
                     [this, sheet, id] { chooseFrameFor(sheet, id); }};
    if (problem.kind == Problem::Kind::StrandedTile) {
        return {{tr("It Is Meant"), tr("The map is to show the tile that now lies in that place"),
                 editing(tr("Accept Moved Tile"), keepEdits)}};
    }
    if (problem.kind == Problem::Kind::AbsentFrame) {
        return {move,
                {tr("Discard"), tr("Forget what that frame left behind"),
                 editing(tr("Discard Unmatched Edits"), discardFrame)}};
    }
    return {
        {tr("Keep"), tr("The hand edits suit the new art too"), editing(tr("Keep Hand Edits"), keepEdits)},
        {tr("Reset"), tr("Drop this frame's hand edits on every layer"),
         editing(tr("Reset Hand Edits"), resetEdits)},
        move,
        {tr("Keep All"), tr("Keep the hand edits on every changed frame of this sheet"),
         editing(tr("Keep All Hand Edits"), [](SheetEdit& edit, FrameId) { keepAllEdits(edit); })}};
}

void ProblemsPanel::chooseFrameFor(SheetId sheet, FrameId id) {
    MoveEditsDialog dialog(window(), m_editor, sheet, id);
    if (dialog.exec() == QDialog::Accepted) {
        const int frame = dialog.chosenFrame();
        m_editor.document.editSheet(tr("Move Hand Edits"), sheet,
                                    [&](SheetEdit& edit) { moveEdits(edit, id, frame); });
        m_editor.workspace.setSheet(sheet);
        m_editor.workspace.selectFrames({frame});
    }
}

void ProblemsPanel::locate(const Error& error) {
    const QString path = m_prompts.chooseFile(tr("Locate %1").arg(QFileInfo(error.missing).fileName()),
                                              QFileInfo(error.file).path(), openableFilter());
    if (!path.isEmpty()) {
        m_editor.document.edit(tr("Locate File"), [&](Project& project) {
            project = withFileLocated(m_editor.snapshot(), error.missing, absolutePath(path));
        });
    }
}

} // namespace hitmask::app
