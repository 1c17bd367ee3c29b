#include "ui/look/icons.hpp"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace hitmask::app {
namespace {

/// Draws an SVG with its `currentColor` replaced.
class TintingEngine : public QIconEngine {
public:
    TintingEngine(QString name, const QColor& colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new TintingEngine(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        const QRect square(rect.topLeft() + QPoint(rect.width() - side, rect.height() - side) / 2,
                           QSize(side, side));
        painter->drawPixmap(square,
                            pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor colour =
            m_colour.isValid() ? m_colour : QApplication::palette().color(group, QPalette::Text);
        const int side = std::min(size.width(), size.height());
        const QString key = m_name + colour.name() + ' ' + QString::number(side);
        QPixmap drawn;
        if (QFile file(":/icons/" + m_name + ".svg");
            !QPixmapCache::find(key, &drawn) && side > 0 && file.open(QIODevice::ReadOnly)) {
            drawn = QPixmap(side, side);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QString m_name;
    QColor m_colour;
};

} // namespace

QIcon lineIcon(const QString& name, const QColor& colour) {
    return QIcon(new TintingEngine(name, colour));
}

QIcon swatchIcon(const QColor& colour) {
    return lineIcon("swatch", colour);
}

} // namespace hitmask::app
