#include "ui/dialogs/slice_dialog.hpp"

#include "ui/dialogs/dialog_buttons.hpp"
#include "ui/dialogs/slicing_form.hpp"
#include "ui/dialogs/slicing_view.hpp"

#include <QFileInfo>

namespace hitmask::app {

SliceDialog::SliceDialog(QWidget* parent, Purpose purpose, SlicedPicture picture)
    : QDialog(parent), m_picture(std::move(picture)), m_view(new SlicingView(purpose == Purpose::Open)) {
    const bool opens = purpose == Purpose::Open;
    setWindowTitle((opens ? tr("Open %1") : tr("Slice %1")).arg(QFileInfo(m_picture.file()).fileName()));
    auto* form = new SlicingForm(opens);
    QDialogButtonBox* buttons = dialogButtons(*this, opens ? tr("Open") : tr("Slice"));

    auto* side = new QVBoxLayout;
    side->addWidget(form);
    side->addStretch();
    side->addWidget(buttons);
    auto* row = new QHBoxLayout(this);
    row->setSpacing(12);
    row->addWidget(m_view, 1);
    row->addLayout(side);
    resize(980, 560);

    m_accept = buttons->buttons().front();
    connect(form, &SlicingForm::changed, this, &SliceDialog::refresh);
    connect(m_view, &ArtView::pixelClicked, form, &SlicingForm::pickKey);
    form->edit({&m_picture});
    refresh();
    form->focusOnGrid();
}

void SliceDialog::refresh() {
    m_view->showPicture(&m_picture);
    m_accept->setEnabled(static_cast<bool>(m_picture.cut()));
}

} // namespace hitmask::app
