#include "ui/panels/problems_panel.hpp"

#include "model/snapshot/locate.hpp"
#include "model/snapshot/review.hpp"
#include "ui/canvas/review_painter.hpp"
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
    : Panel(editor), m_actions(actions), m_prompts(prompts),
      m_allClear(plainLabel(tr("No problems"), "muted")), m_list(new QListWidget) {
    m_allClear->setAlignment(Qt::AlignCenter);
    m_list->setAccessibleName(tr("Problems"));
    m_list->setWordWrap(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize({16, 16});
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setMinimumHeight(48);
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        m_buttons.at(index) = new QPushButton;
        m_buttons.at(index)->setFocusPolicy(Qt::TabFocus);
        // They give up some padding rather than widen the panel, which would move the canvas.
        m_buttons.at(index)->setMinimumWidth(fontMetrics().averageCharWidth() * 6);
        // The fix is copied, since applying it makes the list anew.
        connect(m_buttons.at(index), &QPushButton::clicked, this,
                [this, index] { Fix(m_fixes[index]).apply(); });
    }
    m_column->addWidget(m_allClear, 1);
    m_column->addWidget(m_list, 1);
    m_column->addLayout(rowOf({m_buttons[0], m_buttons[1], m_buttons[2], m_buttons[3], nullptr}, 2));

    const auto visit = [this](QListWidgetItem* item) {
        if (item != nullptr) {
            goTo(m_problems[m_list->row(item)]);
            showFixes();
        }
    };
    connect(m_list, &QListWidget::currentItemChanged, this, visit);
    connect(m_list, &QListWidget::itemClicked, this, visit);
    connect(&editor.masks.job(), &Job::busyChanged, this, &ProblemsPanel::refresh);
}

void ProblemsPanel::refresh() {
    findAgain();
    showFixes();
}

void ProblemsPanel::findAgain() {
    // A list this long says all that a longer one would, and stays quick.
    constexpr std::size_t mostListed = 200;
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
    m_list->setCurrentRow(std::min(std::max(row, 0), m_list->count() - 1));
    emit countChanged(static_cast<int>(m_problems.size()), m_problems.size() > before.size());
}

QPixmap ProblemsPanel::beforeAndAfter(const Sheet& sheet, FrameId id) const {
    constexpr int side = 48;
    constexpr int gap = 12;
    QPixmap picture(QSize(2 * side + gap, side) * devicePixelRatio());
    picture.setDevicePixelRatio(devicePixelRatio());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const Project& project = m_editor.project();
    paintEditsBefore(painter, {0, 0, side, side}, project, sheet, id, palette());
    paintEditsAfter(painter, {side + gap, 0, side, side}, project, sheet, id, sheet.table.matchOf(id).frame,
                    palette());
    painter.setPen(palette().color(roles::muted));
    painter.drawText(QRect(side, 0, gap, side), Qt::AlignCenter, "›");
    return picture;
}

void ProblemsPanel::showFixes() {
    m_allClear->setVisible(m_problems.empty());
    m_list->setVisible(!m_problems.empty());
    m_fixes = m_list->currentRow() >= 0 ? fixesFor(m_problems[m_list->currentRow()]) : std::vector<Fix>();
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        m_buttons.at(index)->setVisible(index < m_fixes.size());
        if (index < m_fixes.size()) {
            described(m_buttons.at(index), m_fixes[index].text, m_fixes[index].hint)
                ->setText(m_fixes[index].text);
        }
    }
}

void ProblemsPanel::goTo(const Problem& problem) {
    // Going there makes the list of problems anew.
    const std::optional<FrameId> frame = problem.frame;
    if (problem.sheet) {
        m_editor.workspace.setSheet(*problem.sheet);
    }
    if (frame) {
        m_editor.workspace.selectFrames({m_editor.workspace.sheet()->table.matchOf(*frame).frame});
    }
}

std::vector<ProblemsPanel::Fix> ProblemsPanel::fixesFor(const Problem& problem) {
    const Sheet* sheet = problem.sheet ? m_editor.snapshot().sheet(*problem.sheet) : nullptr;
    if (problem.frame && sheet != nullptr) {
        return fixesForFrame(problem);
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
                     goTo(problem);
                     m_actions["sheet.slice"]->trigger();
                 }}};
    }
    return {};
}

std::vector<ProblemsPanel::Fix> ProblemsPanel::fixesForFrame(const Problem& problem) {
    const SheetId sheet = *problem.sheet;
    const FrameId id = *problem.frame;
    const auto editing = [this, sheet, id](const QString& name, void (*change)(SheetEdit&, FrameId)) {
        return [=, this] {
            m_editor.document.editSheet(name, sheet, [&](SheetEdit& edit) { change(edit, id); });
        };
    };
    const Fix move{tr("Move To…"),
                   tr("Compare before and after, and choose the frame that the edits belong to"),
                   [this, sheet, id] { chooseFrameFor(sheet, id); }};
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
