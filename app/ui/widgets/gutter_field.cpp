#include "ui/widgets/gutter_field.hpp"

#include "model/base/limits.hpp"
#include "ui/widgets/controls.hpp"

namespace hitmask::app {

GutterField::GutterField(const QString& name, const QString& tipForX, const QString& tipForY)
    : m_x(numberBox(name, tipForX, 0, limits::imageSide, tr(" px"))),
      m_y(numberBox(tr("%1 y").arg(name), tipForY, 0, limits::imageSide, tr(" px"))) {
    QHBoxLayout* row = rowOf({plainLabel(tr("x"), "muted"), m_x, plainLabel(tr("y"), "muted"), m_y});
    row->setStretch(1, 1);
    row->setStretch(3, 1);
    setLayout(row);
    connect(m_x, &QSpinBox::valueChanged, this,
            [this](int x) { emit edited(x, m_isLinked ? std::optional(x) : std::nullopt); });
    connect(m_y, &QSpinBox::valueChanged, this, [this](int y) { emit edited(std::nullopt, y); });
}

void GutterField::showGutter(Gutter gutter, bool isXMixed, bool isYMixed) {
    showValue(m_x, gutter.x, isXMixed);
    showValue(m_y, gutter.y, isYMixed);
    // While x is being typed, it may pass through the value of y.
    m_isLinked = isXMixed == isYMixed && gutter.isUniform() && (m_isLinked || !m_x->hasFocus());
}

} // namespace hitmask::app
