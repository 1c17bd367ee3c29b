#include "ui/widgets/slider_box.hpp"

#include "ui/widgets/controls.hpp"

namespace hitmask::app {

SliderBox::SliderBox(const QString& name, const QString& toolTip, Range usual, Range all)
    : m_slider(described(new QSlider(Qt::Horizontal), name, toolTip)),
      m_number(numberBox(name, toolTip, all.least, all.most)) {
    m_slider->setRange(usual.least, usual.most);
    m_slider->setPageStep(std::max(1, (usual.most - usual.least) / 16));
    m_number->setFixedWidth(m_number->fontMetrics().horizontalAdvance("-000") + 30);
    setLayout(rowOf({m_slider, m_number}, 8));
    const auto take = [this](int value) {
        showValue(value);
        emit valueChanged(value);
    };
    connect(m_slider, &QSlider::valueChanged, this, take);
    connect(m_number, &QSpinBox::valueChanged, this, take);
    connect(m_slider, &QSlider::sliderReleased, this, &SliderBox::released);
    connect(m_number, &QSpinBox::editingFinished, this, &SliderBox::released);
}

void SliderBox::showValue(int value) {
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(value);
    app::showValue(m_number, value);
}

} // namespace hitmask::app
