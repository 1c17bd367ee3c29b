#include "ui/preview/verdict_bar.hpp"

#include "ui/look/theme.hpp"
#include "ui/preview/preview_painter.hpp"
#include "ui/widgets/controls.hpp"

namespace hitmask::app {
namespace {

QString pairText(QPoint point) {
    return QString("(%1, %2)").arg(point.x()).arg(point.y());
}

} // namespace

VerdictBar::VerdictBar(const Editor& editor, const PreviewScene& scene) : m_editor(editor), m_scene(scene) {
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
    const auto isBlank = [this](Slot slot) { return m_scene.sprite(slot).pixels.count() == 0; };
    const Slot blank = isAboutMap || !isBlank(Slot::A) ? placed : Slot::A;
    const Layer* blankLayer = m_editor.project().layer(m_scene.sprite(blank).setup.layer);
    m_colour = colourOfState(report.state);
    if (isBlank(blank) && blankLayer != nullptr) {
        m_word = tr("NO MASK");
        m_colour = Qt::gray;
        details << tr("%1 has nothing on \"%2\" in this frame").arg(letterOf(blank), blankLayer->name);
    } else if (report.first) {
        m_word = isAboutMap ? tr("HIT MAP") : tr("HIT");
        details << tr("%1 px").arg(report.area) << tr("first %1").arg(pairText(*report.first - origin));
    } else if (report.state == HitReport::State::BoxesOnly) {
        m_word = tr("NEAR MISS");
        details << tr("no pixels touch");
    } else {
        m_word = tr("APART");
    }
    details << tr("%1 at %2").arg(letterOf(placed), pairText(m_scene.sprite(placed).position - origin));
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
    painter.setBrush(m_colour);
    painter.drawRoundedRect(chip, 4, 4);
    painter.setFont(bold);
    painter.setPen(m_colour == colours::hit ? Qt::white : Qt::black);
    painter.drawText(chip, Qt::AlignCenter, m_word);
}

} // namespace hitmask::app
