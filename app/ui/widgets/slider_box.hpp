#pragma once

#include <QSlider>
#include <QSpinBox>

namespace hitmask::app {

/// A slider with its number beside it.
class SliderBox : public QWidget {
    Q_OBJECT

public:
    /// The slider reaches the usual values, and typing reaches them all.
    struct Range {
        int least;
        int most;
    };

    SliderBox(const QString& name, const QString& toolTip, Range usual, Range all);

    /// Does not signal.
    void showValue(int value);

signals:
    void valueChanged(int value);
    /// The user has let go, so a further change is a new one.
    void released();

private:
    QSlider* m_slider;
    QSpinBox* m_number;
};

} // namespace hitmask::app
