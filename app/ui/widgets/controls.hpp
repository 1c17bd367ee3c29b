#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

#include <functional>

/// Controls as the whole window makes them: each has a name, for screen readers and tests, and a tooltip.
namespace hitmask::app {

/// Text that a tooltip shows as it is, even if it looks like markup.
QString plainToolTip(const QString& text);
/// Text that a menu or button shows as it is, even with an ampersand.
QString plainCaption(QString text);

template <typename Widget>
Widget* described(Widget* widget, const QString& name, const QString& toolTip) {
    widget->setAccessibleName(name);
    widget->setToolTip(plainToolTip(toolTip));
    return widget;
}

/// `role` picks a look from the style sheet.
QLabel* plainLabel(const QString& text = {}, const char* role = nullptr);
/// It takes the room that it is given, and ends in dots where that is too little.
QLabel* elidedLabel(const char* role = nullptr);
QToolButton* iconButton(const QString& icon, const QString& name, const QString& toolTip);
QToolButton* toggleButton(const QString& icon, const QString& name, const QString& toolTip);
QToolButton* actionButton(QAction* action);
QSpinBox* numberBox(const QString& name, const QString& toolTip, int least, int most,
                    const QString& suffix = {});
/// It takes the width that it is given, however long its entries are.
QComboBox* choiceBox(const QString& name, const QString& toolTip);

/// Widgets side by side, with no margin. A null one is stretchable space.
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets, int spacing = 4);
QWidget* holding(QLayout* layout);

/// These show a value without signalling, and leave a control alone that shows it already.
void showValue(QSpinBox* box, int value);
void showChecked(QAbstractButton* button, bool isChecked);

struct Choice {
    QString text;
    QVariant value;
    QIcon icon = {};
};
void showChoices(QComboBox* box, const std::vector<Choice>& choices, const QVariant& current);

} // namespace hitmask::app
