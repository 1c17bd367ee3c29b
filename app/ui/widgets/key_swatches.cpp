#include "ui/widgets/key_swatches.hpp"

#include "model/base/colour.hpp"
#include "ui/look/icons.hpp"
#include "ui/widgets/controls.hpp"

namespace hitmask::app {
namespace {

constexpr int swatchesInRow = 5;

} // namespace

KeySwatches::KeySwatches() : m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins({});
    m_grid->setSpacing(0);
    m_grid->setColumnStretch(swatchesInRow, 1);
}

void KeySwatches::showKeys(std::optional<QRgb> corner, const std::vector<QRgb>& keys) {
    if (std::exchange(m_shown, {corner, keys}) == std::pair(corner, keys)) {
        return;
    }
    while (const std::unique_ptr<QLayoutItem> item{m_grid->takeAt(0)}) {
        // The click that removes a key is still being handled by its button.
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    if (corner) {
        connect(addSwatch(*corner, tr("The top-left pixel, now %1. Click to remove it.")),
                &QAbstractButton::clicked, this, &KeySwatches::cornerRemoved);
    }
    for (const QRgb key : keys) {
        connect(addSwatch(key, tr("%1. Click to remove it.")), &QAbstractButton::clicked, this,
                [this, key] { emit keyRemoved(key); });
    }
}

QAbstractButton* KeySwatches::addSwatch(QRgb colour, const QString& toolTip) {
    QToolButton* button =
        iconButton({}, tr("Key %1").arg(colourName(colour)), toolTip.arg(colourName(colour)));
    button->setIcon(swatchIcon(colour));
    m_grid->addWidget(button, m_grid->count() / swatchesInRow, m_grid->count() % swatchesInRow);
    return button;
}

} // namespace hitmask::app
