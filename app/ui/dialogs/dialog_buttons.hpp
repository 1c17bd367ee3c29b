#pragma once

#include "ui/widgets/controls.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

namespace hitmask::app {

/// A button that says what accepting does, and Cancel, in the platform's order. The first is `buttons()[0]`.
inline QDialogButtonBox* dialogButtons(QDialog& dialog, const QString& accept) {
    auto* box = new QDialogButtonBox;
    described(box->addButton(accept, QDialogButtonBox::AcceptRole), accept,
              QObject::tr("%1 (Enter)").arg(accept))
        ->setDefault(true);
    described(box->addButton(QObject::tr("Cancel"), QDialogButtonBox::RejectRole), QObject::tr("Cancel"),
              QObject::tr("Change nothing (Esc)"));
    QObject::connect(box, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return box;
}

} // namespace hitmask::app
