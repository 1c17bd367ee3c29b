#include "ui/widgets/slider_box.hpp"

#include "ui/look/theme.hpp"
#include "ui/widgets/controls.hpp"

#include <QPainter>
#include <QSlider>

#include <cmath>

namespace hitmask::app {

class SliderBox::Slider : public QSlider {
public:
    Slider() : QSlider(Qt::Horizontal) {}

    std::vector<std::int64_t> counts;
    std::optional<int> marked;

protected:
    void paintEvent(QPaintEvent* event) override {
        if (!counts.empty()) {
            paintHistogram();
        }
        QSlider::paintEvent(event);
    }

private:
    void paintHistogram() {
        // The middle of the handle travels this far short of each end.
        constexpr int inset = 6;
        constexpr int barWidth = 2;
        const int travel = std::max(barWidth, width() - 2 * inset);
        const int floor = height() - 11;
        const auto valueAt = [&](std::ptrdiff_t x) {
            return std::min<std::ptrdiff_t>(x * std::ssize(counts) / travel, std::ssize(counts));
        };
        // Opaque pixels outnumber the rest a thousandfold, and it is the rest that matters here.
        const double tallest = std::log1p(static_cast<double>(*std::ranges::max_element(counts)));
        QPainter painter(this);
        for (int x = 0; x < travel; x += barWidth) {
            const auto first = counts.begin() + valueAt(x);
            const std::int64_t count =
                *std::max_element(first, std::max(first + 1, counts.begin() + valueAt(x + barWidth)));
            const int bar =
                count > 0 ? qCeil(floor * std::pow(std::log1p(static_cast<double>(count)) / tallest, 2)) : 0;
            painter.fillRect(inset + x, floor - bar, barWidth, bar,
                             valueAt(x + barWidth) > value() + 1
                                 ? withAlpha(palette().color(roles::accent), 190)
                                 : palette().color(QPalette::Disabled, QPalette::Text));
        }
        if (marked) {
            painter.fillRect(inset + *marked * travel / static_cast<int>(counts.size()), 0, 1, floor,
                             QColor(colours::caution));
        }
    }
};

SliderBox::SliderBox(const QString& name, const QString& toolTip, Range usual, Range all, const QString& unit)
    : m_slider(described(new Slider, name, toolTip)),
      m_number(numberBox(name, toolTip, all.least, all.most, unit)) {
    guardFromWheel(m_slider);
    m_slider->setRange(usual.least, usual.most);
    m_slider->setPageStep(std::max(1, (usual.most - usual.least) / 16));
    m_slider->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_number->setFixedWidth(m_number->fontMetrics().horizontalAdvance("000 px") + 26);
    QHBoxLayout* row = rowOf({m_slider, m_number}, 6);
    row->setStretch(0, 1);
    setLayout(row);

    const auto take = [this](int value) {
        showValue(value);
        emit valueChanged(value);
    };
    connect(m_slider, &QSlider::valueChanged, this, take);
    connect(m_number, &QSpinBox::valueChanged, this, take);
    connect(m_slider, &QSlider::sliderReleased, this, &SliderBox::released);
    connect(m_number, &QSpinBox::editingFinished, this, &SliderBox::released);
}

void SliderBox::showValue(int value, bool isMixed) {
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(value);
    app::showValue(m_number, value, isMixed);
}

void SliderBox::showHistogram(std::vector<std::int64_t> counts, std::optional<int> marked) {
    if (m_slider->property("role").isNull()) {
        m_slider->setProperty("role", "histogram");
        m_slider->style()->polish(m_slider);
        m_slider->setFixedHeight(38);
    }
    m_slider->counts = std::move(counts);
    m_slider->marked = marked;
    m_slider->update();
}

} // namespace hitmask::app
