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
    connect(m_x, &QSpinBox::valueChanged, this, [this](int x) {
        emit gutterChanged({x, m_isLinked ? x : m_y->value()});
    });
    connect(m_y, &QSpinBox::valueChanged, this, [this](int y) { emit gutterChanged({m_x->value(), y}); });
}

void GutterField::showGutter(Gutter gutter, bool isMixed) {
    showValue(m_x, gutter.x, isMixed);
    showValue(m_y, gutter.y, isMixed);
    // While x is being typed, it may pass through the value of y.
    m_isLinked = isMixed || (gutter.isUniform() && (m_isLinked || !m_x->hasFocus()));
}

} // namespace hitmask::app
