#include "ui/preview/verdict_bar.hpp"

#include "ui/preview/preview_painter.hpp"
#include "ui/widgets/controls.hpp"

namespace hitmask::app {
namespace {

QString pairText(QPoint point) {
    return QString("(%1, %2)").arg(point.x()).arg(point.y());
}

} // namespace

VerdictBar::VerdictBar(const PreviewScene& scene) : m_scene(scene) {
    described(this, tr("Verdict"),
              tr("The shared pixels and the first of them, and where B lies. Both count from A's top-left "
                 "corner; with a map, from the map's."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&scene, &PreviewScene::changed, this, &VerdictBar::refresh);
}

void VerdictBar::refresh() {
    const HitReport pair = m_scene.pairReport();
    const bool isAboutMap = m_scene.map().kind() != PreviewMap::Kind::None && !pair.first;
    const HitReport report = isAboutMap ? m_scene.mapReport() : pair;
    const QPoint origin = isAboutMap ? QPoint() : m_scene.sprite(Slot::A).position;
    const Slot placed = isAboutMap ? m_scene.active() : Slot::B;

    QStringList details;
    m_state = report.state;
    if (report.first) {
        m_word = isAboutMap ? tr("HIT MAP") : tr("HIT");
        details << tr("%1 px").arg(report.area) << tr("first %1").arg(pairText(*report.first - origin));
    } else if (m_state == HitReport::State::BoxesOnly) {
        m_word = tr("BOXES ONLY");
        details << tr("the pixels miss");
    } else {
        m_word = isAboutMap ? tr("CLEAR") : tr("APART");
    }
    details << tr("%1 at %2")
                   .arg(placed == Slot::A ? "A" : "B", pairText(m_scene.sprite(placed).position - origin));
    if (const std::optional<Touch> touch = m_scene.options().showsNormal ? m_scene.touch() : std::nullopt;
        touch && !touch->normal.isNull()) {
        // Adding zero turns -0 into 0.
        details << tr("normal (%1, %2)")
                       .arg(touch->normal.x() + 0.0, 0, 'f', 2)
                       .arg(touch->normal.y() + 0.0, 0, 'f', 2);
    }
    if (m_scene.sprite(Slot::A).box().isEmpty() && m_scene.sprite(Slot::B).box().isEmpty()) {
        m_word.clear();
        details.clear();
    }
    m_detail = details.join("  ·  ");
    setAccessibleDescription(m_word + ": " + details.join(", "));
    update();
}

void VerdictBar::paintEvent(QPaintEvent* /*event*/) {
    if (m_word.isEmpty()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont bold = font();
    bold.setBold(true);
    const QRect chip(0, 2, QFontMetrics(bold).horizontalAdvance(m_word) + 18, height() - 4);
    const QRect rest = rect().adjusted(chip.width() + 8, 0, 0, 0);
    painter.drawText(rest, Qt::AlignVCenter,
                     fontMetrics().elidedText(m_detail, Qt::ElideRight, rest.width()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOfState(m_state));
    painter.drawRoundedRect(chip, 4, 4);
    painter.setFont(bold);
    painter.setPen(m_state == HitReport::State::Hit ? Qt::white : Qt::black);
    painter.drawText(chip, Qt::AlignCenter, m_word);
}

} // namespace hitmask::app
