#include "ui/panels/problems_panel.hpp"

#include "model/snapshot/follow_art.hpp"
#include "model/snapshot/locate.hpp"
#include "ui/dialogs/file_filters.hpp"
#include "ui/look/icons.hpp"
#include "ui/look/theme.hpp"
#include "ui/widgets/controls.hpp"

#include <QFileInfo>
#include <QListWidget>
#include <QPushButton>

namespace hitmask::app {
namespace {

void acceptChangedArt(Sheet& sheet, int frame) {
    sheet.changeNotes(frame, [](FrameNotes& notes) { notes.needsReview = false; });
}

} // namespace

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
        // The fix is copied, since applying it makes the list anew.
        connect(m_buttons.at(index), &QPushButton::clicked, this,
                [this, index] { Fix(m_fixes[index]).apply(); });
    }
    m_column->addWidget(m_allClear, 1);
    m_column->addWidget(m_list, 1);
    m_column->addLayout(rowOf({m_buttons[0], m_buttons[1], m_buttons[2], nullptr}));

    const auto visit = [this](QListWidgetItem* item) {
        if (item != nullptr) {
            goTo(m_problems[m_list->row(item)]);
            refresh();
        }
    };
    connect(m_list, &QListWidget::currentItemChanged, this, visit);
    connect(m_list, &QListWidget::itemClicked, this, visit);
    connect(&editor.document, &Document::settled, this, &ProblemsPanel::findAgain);
}

void ProblemsPanel::findAgain() {
    // A list this long says all that a longer one would, and stays quick.
    constexpr std::size_t mostListed = 500;
    const std::vector<Problem> before = std::exchange(m_problems, findProblems(m_editor.project()));
    if (m_problems == before) {
        return;
    }
    const int row = m_list->currentRow();
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (const Problem& problem : std::span(m_problems).first(std::min(m_problems.size(), mostListed))) {
            const QString file = problem.frame ? QString() : QFileInfo(problem.error.file).fileName() + ": ";
            auto* item = new QListWidgetItem(
                lineIcon("warning", problem.preventsExport() ? colours::hit : colours::caution),
                file + problem.error.cause, m_list);
            item->setToolTip(plainToolTip(errorParagraphs(problem.error)));
        }
        m_list->setCurrentRow(std::min(std::max(row, 0), m_list->count() - 1));
    }
    refresh();
    emit countChanged(static_cast<int>(m_problems.size()), m_problems.size() > before.size());
}

void ProblemsPanel::refresh() {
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
    if (problem.sheet) {
        m_editor.workspace.setSheet(*problem.sheet);
    }
    if (problem.frame) {
        m_editor.workspace.selectFrames({*problem.frame});
    }
}

std::vector<ProblemsPanel::Fix> ProblemsPanel::fixesFor(const Problem& problem) {
    const Sheet* sheet = problem.sheet ? m_editor.project().sheet(*problem.sheet) : nullptr;
    if (problem.frame && sheet != nullptr) {
        return fixesForFrame(problem);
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
    const int frame = *problem.frame;
    const auto editing = [this, id = *problem.sheet](const QString& name,
                                                     const std::function<void(Sheet&)>& change) {
        return [=, this] {
            m_editor.document.edit(name, [&](Project& project) { change(*project.sheet(id)); });
        };
    };
    if (problem.kind == Problem::Kind::ChangedFrame) {
        const auto keepAll = [](Sheet& sheet) {
            SparseTable<FrameNotes>(sheet.notes).forEach([&](int each, const FrameNotes&) {
                acceptChangedArt(sheet, each);
            });
        };
        const auto reset = [frame](Sheet& sheet) {
            sheet.changeNotes(frame, [](FrameNotes& notes) { notes.edits.clear(); });
            acceptChangedArt(sheet, frame);
        };
        return {{tr("Keep"), tr("The hand edits suit the new art too"),
                 editing(tr("Keep Hand Edits"), [frame](Sheet& sheet) { acceptChangedArt(sheet, frame); })},
                {tr("Reset"), tr("Drop this frame's hand edits on every layer"),
                 editing(tr("Reset Hand Edits"), reset)},
                {tr("Keep All"), tr("Keep the hand edits on every changed frame of this sheet"),
                 editing(tr("Keep All Hand Edits"), keepAll)}};
    }
    std::vector<Fix> fixes = {{tr("Discard"), tr("Forget what that frame left behind"),
                               editing(tr("Discard Unmatched Edits"),
                                       [frame](Sheet& sheet) { discardAbsentFrame(sheet, frame); })}};
    const Workspace& workspace = m_editor.workspace;
    if (const std::optional<int> current = workspace.frame();
        current && workspace.sheet()->id == *problem.sheet) {
        fixes.insert(fixes.begin(), {tr("Move to Frame %1").arg(*current),
                                     tr("Give what that frame left behind to the current frame"),
                                     editing(tr("Move Unmatched Edits"), [=](Sheet& sheet) {
                                         reassignAbsentFrame(sheet, frame, *current);
                                     })});
    }
    return fixes;
}

void ProblemsPanel::locate(const Error& error) {
    const QString path = m_prompts.chooseFile(tr("Locate %1").arg(QFileInfo(error.missing).fileName()),
                                              QFileInfo(error.file).path(), openableFilter());
    if (!path.isEmpty()) {
        m_editor.document.edit(tr("Locate File"), [&](Project& project) {
            locateFile(project, error.missing, absolutePath(path));
        });
    }
}

} // namespace hitmask::app
