#include "ui/widgets/item_text.hpp"

#include "ui/look/theme.hpp"

#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>

namespace hitmask::app {
namespace {

/// Gives the height.
double layOutName(QTextLayout& layout, QString name, int width) {
    // The names of files have no spaces, but their words are plain to see.
    static const QRegularExpression wordEnd(R"((?<=[_/.])|(?<=\p{Ll})(?=\p{Lu}))");
    layout.setText(name.replace(wordEnd, QString(QChar(0x200b))));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    double height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(std::max(width, 40));
        line.setPosition({0, height});
        height += line.height();
    }
    layout.endLayout();
    return height;
}

} // namespace

int wrappedHeight(const QString& name, const QFont& font, int width) {
    QTextLayout layout({}, font);
    return qCeil(layOutName(layout, name, width));
}

void paintWrapped(QPainter& painter, const QRect& box, const QString& name) {
    QTextLayout layout({}, painter.font());
    const double height = layOutName(layout, name, box.width());
    painter.save();
    painter.setClipRect(box, Qt::IntersectClip);
    // If there is too much, the end is what tells names apart.
    const double spare = box.height() - height;
    layout.draw(&painter, QPoint(box.x(), box.y() + qRound(spare >= 0 ? spare / 2 : spare)));
    painter.restore();
}

void paintEmptyNote(const QAbstractItemView& view, const QString& note) {
    if (view.model()->rowCount() == 0) {
        QPainter painter(view.viewport());
        painter.setPen(view.palette().color(roles::muted));
        painter.drawText(view.viewport()->rect().adjusted(8, 8, -8, -4), Qt::AlignHCenter | Qt::TextWordWrap,
                         note);
    }
}

} // namespace hitmask::app
