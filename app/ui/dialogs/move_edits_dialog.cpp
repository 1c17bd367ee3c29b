#include "ui/dialogs/move_edits_dialog.hpp"

#include "model/edits/changed_art.hpp"
#include "ui/canvas/before_and_after.hpp"
#include "ui/canvas/thumbnails.hpp"
#include "ui/dialogs/dialog_buttons.hpp"
#include "ui/widgets/frame_grid.hpp"

namespace hitmask::app {
namespace {

constexpr QSize comparedSize(192, 192);

} // namespace

MoveEditsDialog::MoveEditsDialog(QWidget* parent, const Editor& editor, SheetId sheet, FrameId id)
    : QDialog(parent), m_editor(editor), m_snapshot(editor.snapshot()), m_sheet(*m_snapshot.sheet(sheet)),
      m_id(id), m_frames(new FrameGrid(editor)),
      m_before(described(plainLabel(), tr("Before"), tr("The edits on the art that they were made on"))),
      m_after(described(plainLabel(), tr("After"), tr("The edits on the chosen frame"))),
      m_afterTitle(plainLabel({}, "heading")), m_buttons(dialogButtons(*this, tr("Move"))) {
    setWindowTitle(tr("Move Edits in %1").arg(m_sheet.name));
    m_frames->setAccessibleName(tr("Frames"));
    m_frames->showFrames(sheet, allFrames(m_sheet));
    m_frames->setCurrentIndex(m_frames->indexOf(std::max(0, m_sheet.table.matchOf(id).frame)));
    m_afterTitle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    const FormerArt former = formerArtOf(m_sheet, id);
    QLabel* beforeTitle = plainLabel(former.isExact            ? tr("Before")
                                     : former.picture.isNull() ? tr("Before: not known")
                                                               : tr("Before, roughly"),
                                     "heading");
    auto* pictures = new QVBoxLayout;
    for (QLabel* label : {beforeTitle, m_before, m_afterTitle, m_after}) {
        pictures->addWidget(label);
    }
    pictures->addStretch();
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(12);
    grid->addLayout(pictures, 0, 0, 2, 1);
    grid->addWidget(plainLabel(tr("Which frame do the edits belong to?"), "heading"), 0, 1);
    grid->addWidget(m_frames, 1, 1);
    grid->addWidget(m_buttons, 2, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    resize(760, 520);

    connect(m_frames->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &MoveEditsDialog::refresh);
    connect(m_frames, &QAbstractItemView::doubleClicked, this, &QDialog::accept);
    connect(&editor.document, &Document::settled, this, [this] {
        if (const Sheet* now = m_editor.snapshot().sheet(m_sheet.id);
            now == nullptr || now->art != m_sheet.art || now->frames != m_sheet.frames) {
            reject();
        }
    });
    refresh();
    m_frames->setFocus();
}

int MoveEditsDialog::chosenFrame() const {
    return m_frames->frameAt(m_frames->currentIndex());
}

void MoveEditsDialog::refresh() {
    m_afterTitle->setText(tr("After: frame %1").arg(shortFrameName(*m_sheet.art, chosenFrame())));
    m_before->setPixmap(
        pictureOf(comparedSize, devicePixelRatio(), [this](QPainter& painter, const QRect& box) {
            paintEditsBefore(painter, box, m_snapshot.project, m_sheet, m_id, palette());
        }));
    m_after->setPixmap(
        pictureOf(comparedSize, devicePixelRatio(), [this](QPainter& painter, const QRect& box) {
            paintEditsAfter(painter, box, m_snapshot.project, m_sheet, m_id, chosenFrame(), palette());
        }));
}

} // namespace hitmask::app
