#pragma once

#include <QSpinBox>

namespace hitmask::app {

/// A spin box that can stand for several different values, and that leaves the window its shortcuts.
class NumberBox : public QSpinBox {
    Q_OBJECT

public:
    NumberBox();

    /// It then reads "Mixed", until the user types or steps.
    void setMixed(bool isMixed);
    void stepBy(int steps) override;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    QString textFromValue(int value) const override;

private:
    bool m_isMixed = false;
    QString m_suffix;
};

} // namespace hitmask::app
