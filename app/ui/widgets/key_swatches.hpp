#pragma once

#include <QAbstractButton>
#include <QGridLayout>

namespace hitmask::app {

/// A recipe's key colours, each a button that removes it.
class KeySwatches : public QWidget {
    Q_OBJECT

public:
    KeySwatches();

    /// `corner` is the colour of the image's corner, if that is a key.
    void showKeys(std::optional<QRgb> corner, const std::vector<QRgb>& keys);

signals:
    void cornerRemoved();
    void keyRemoved(QRgb colour);

private:
    QAbstractButton* addSwatch(QRgb colour, const QString& toolTip);

    QGridLayout* m_grid;
    std::pair<std::optional<QRgb>, std::vector<QRgb>> m_shown;
};

} // namespace hitmask::app
