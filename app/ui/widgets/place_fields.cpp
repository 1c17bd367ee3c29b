#include "ui/widgets/place_fields.hpp"

#include "model/base/limits.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/number_box.hpp"

#include <QRegularExpression>

namespace hitmask::app {

namespace {

/// Its value counts halves.
class HalvesBox : public NumberBox {
protected:
    QString textFromValue(int value) const override {
        return NumberBox::textFromValue(value).isEmpty() ? QString() : QString::number(value / 2.0);
    }
    int valueFromText(const QString& text) const override { return qRound(2 * numberIn(text).toDouble()); }
    QValidator::State validate(QString& text, int& /*position*/) const override {
        static const QRegularExpression start(R"(^-?\d{0,5}(\.\d?)?$)");
        bool isNumber = false;
        const double value = numberIn(text).toDouble(&isNumber);
        return !numberIn(text).contains(start)                ? QValidator::Invalid
               : isNumber && std::abs(2 * value) <= maximum() ? QValidator::Acceptable
                                                              : QValidator::Intermediate;
    }

private:
    QString numberIn(QString text) const {
        return text.remove(prefix().trimmed()).replace(',', '.').trimmed();
    }
};

QSpinBox* halvesBox(const QString& name, const QString& axis, const QString& toolTip) {
    auto* box = described<QSpinBox>(new HalvesBox, name + ' ' + axis, toolTip);
    box->setRange(-2 * limits::imageSide, 2 * limits::imageSide);
    box->setPrefix(axis + ' ');
    box->setKeyboardTracking(false);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    guardFromWheel(box);
    return box;
}

} // namespace

PlaceFields::PlaceFields(const QString& name, const QString& toolTip)
    : m_x(halvesBox(name, "x", toolTip)), m_y(halvesBox(name, "y", toolTip)) {
    setLayout(rowOf({m_x, m_y}));
    connect(m_x, &QSpinBox::valueChanged, this,
            [this](int halves) { emit edited(Qt::Horizontal, halves / 2.0); });
    connect(m_y, &QSpinBox::valueChanged, this,
            [this](int halves) { emit edited(Qt::Vertical, halves / 2.0); });
}

void PlaceFields::showPlaces(const std::vector<QPointF>& places) {
    const QPointF first = places.front();
    showValue(m_x, qRound(2 * first.x()),
              std::ranges::count(places, first.x(), &QPointF::x) < std::ssize(places));
    showValue(m_y, qRound(2 * first.y()),
              std::ranges::count(places, first.y(), &QPointF::y) < std::ssize(places));
}

} // namespace hitmask::app
