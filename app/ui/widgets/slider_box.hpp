#pragma once

#include <QWidget>

class QSpinBox;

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

    SliderBox(const QString& name, const QString& toolTip, Range usual, Range all, const QString& unit = {});

    /// Does not signal.
    void showValue(int value, bool isMixed = false);
    /// Draws bars behind the slider, for the values from its least on. Those above the value are lit.
    void showHistogram(std::vector<std::int64_t> counts, std::optional<int> marked);

signals:
    void valueChanged(int value);
    /// The user has let go, so a further change is a new one.
    void released();

private:
    class Slider;

    Slider* m_slider;
    QSpinBox* m_number;
};

} // namespace hitmask::app
