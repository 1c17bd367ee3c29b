#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

#include <functional>

/// Controls as the whole window makes them: each has a name, for screen readers and tests, and a tooltip.
class QCheckBox;
class QLineEdit;
class QMenu;
class QPushButton;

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
/// Opens the submenu that `action` stands for.
QToolButton* menuButton(const QString& icon, const QAction* action, const QString& toolTip);
/// One of a row of buttons that choose between a few things; see `segmentsOf`.
QToolButton* segmentButton(const QString& text, const QString& name, const QString& toolTip);
/// One for a command that can be checked.
QToolButton* segmentButton(const QString& text, QAction* action);
QWidget* segmentsOf(const QList<QToolButton*>& buttons);
/// Looks like a link.
QPushButton* linkButton(const QString& text, const QString& toolTip);
QLineEdit* searchField(const QString& name, const QString& toolTip);
/// Enter gives the keyboard back.
QLineEdit* nameField(const QString& name, const QString& toolTip);
/// It lasts until the owner asks for another.
QMenu* transientMenu(QWidget& owner);
QSpinBox* numberBox(const QString& name, const QString& toolTip, int least, int most,
                    const QString& suffix = {});
/// It takes the width that it is given, however long its entries are.
QComboBox* choiceBox(const QString& name, const QString& toolTip);

/// Widgets side by side, with no margin. A null one is stretchable space.
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets, int spacing = 4);
QWidget* holding(QLayout* layout);

/// These show a value without signalling, and leave a control alone that shows it already.
/// A mixed value shows as that, and `value` is where stepping starts from.
void showValue(QSpinBox* box, int value, bool isMixed = false);
/// Not over what is being typed.
void showName(QLineEdit* field, const QString& name);
void showChecked(QAbstractButton* button, bool isChecked);
void showChecked(QCheckBox* box, bool isChecked, bool isMixed);

/// The wheel then changes it only while it has the keyboard, and otherwise scrolls what it lies in.
void guardFromWheel(QWidget* control);

/// Elsewhere these keys clear a mask, which nobody means while they work in a list.
bool isDeleteKey(const QKeyEvent& event);
/// For a list's `event`: keeps them from being shortcuts.
bool claimsDeleteKey(QEvent& event);

struct Choice {
    QString text;
    QVariant value;
    QIcon icon = {};
};
void showChoices(QComboBox* box, const std::vector<Choice>& choices, const QVariant& current);

} // namespace hitmask::app
