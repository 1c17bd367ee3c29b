#include "ui/widgets/controls.hpp"

#include "ui/look/icons.hpp"
#include "ui/widgets/number_box.hpp"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QStylePainter>
#include <QStyledItemDelegate>
#include <QTextDocument>

namespace hitmask::app {
namespace {

class ElidedLabel : public QLabel {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QRect room = rect().adjusted(4, 0, -12, 0);
        QPainter(this).drawText(room, Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
    }
};

class ElidedChoiceBox : public QComboBox {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStyleOptionComboBox look;
        initStyleOption(&look);
        const int room =
            style()->subControlRect(QStyle::CC_ComboBox, &look, QStyle::SC_ComboBoxEditField, this).width() -
            (look.currentIcon.isNull() ? 0 : look.iconSize.width() + 4);
        look.currentText = fontMetrics().elidedText(currentIndex() < 0 ? placeholderText() : currentText(),
                                                    Qt::ElideRight, room);
        QStylePainter painter(this);
        painter.drawComplexControl(QStyle::CC_ComboBox, look);
        painter.drawControl(QStyle::CE_ComboBoxLabel, look);
    }
};

/// Keeps the keys that work a choice box's list from being shortcuts too, as they would be once it has
/// closed.
class ShortcutGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride) {
            event->accept();
        }
        return false;
    }
};

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* control, QEvent* event) override {
        const bool isStray = event->type() == QEvent::Wheel && !static_cast<QWidget*>(control)->hasFocus();
        if (isStray) {
            event->ignore();
        }
        return isStray;
    }
};

} // namespace

void guardFromWheel(QWidget* control) {
    control->setFocusPolicy(static_cast<Qt::FocusPolicy>(control->focusPolicy() & Qt::StrongFocus));
    control->installEventFilter(new WheelGuard(control));
}

QString plainToolTip(const QString& text) {
    constexpr int longestUnwrapped = 70;
    return Qt::convertFromPlainText(text, text.size() > longestUnwrapped ? Qt::WhiteSpaceNormal
                                                                         : Qt::WhiteSpacePre);
}

QString plainCaption(QString text) {
    return text.replace('&', "&&");
}

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    return label;
}

QLabel* elidedLabel(const char* role) {
    auto* label = new ElidedLabel;
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QToolButton* iconButton(const QString& icon, const QString& name, const QString& toolTip) {
    auto* button = described(new QToolButton, name, toolTip);
    button->setIcon(lineIcon(icon));
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* toggleButton(const QString& icon, const QString& name, const QString& toolTip) {
    QToolButton* button = iconButton(icon, name, toolTip);
    button->setCheckable(true);
    return button;
}

QToolButton* actionButton(QAction* action) {
    QToolButton* button = iconButton({}, action->iconText(), {});
    button->setDefaultAction(action);
    return button;
}

QToolButton* menuButton(const QString& icon, const QAction* action, const QString& toolTip) {
    QToolButton* button = iconButton(icon, action->iconText(), action->iconText() + '\n' + toolTip);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QToolButton::clicked, action, [button, action] {
        action->menu()->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

QToolButton* segmentButton(const QString& text, const QString& name, const QString& toolTip) {
    auto* button = described(new QToolButton, name, toolTip);
    button->setText(text);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    return button;
}

QToolButton* segmentButton(const QString& text, QAction* action) {
    QToolButton* button = segmentButton(text, action->iconText(), {});
    button->setToolTip(action->toolTip());
    const auto follow = [button, action] { showChecked(button, action->isChecked()); };
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QToolButton::clicked, action, [action, follow] {
        action->trigger();
        follow();
    });
    return button;
}

QWidget* segmentsOf(const QList<QToolButton*>& buttons) {
    auto* frame = new QFrame;
    frame->setProperty("role", "segments");
    QHBoxLayout* row = rowOf({}, 1);
    row->setContentsMargins(1, 1, 1, 1);
    for (QToolButton* button : buttons) {
        row->addWidget(button);
    }
    frame->setLayout(row);
    frame->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return frame;
}

QPushButton* linkButton(const QString& text, const QString& toolTip) {
    auto* button = described(new QPushButton(text), text, toolTip);
    button->setFlat(true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QLineEdit* searchField(const QString& name, const QString& toolTip) {
    auto* field = described(new QLineEdit, name, toolTip);
    field->setPlaceholderText(QObject::tr("Search"));
    field->setClearButtonEnabled(true);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return field;
}

QLineEdit* nameField(const QString& name, const QString& toolTip) {
    auto* field = described(new QLineEdit, name, toolTip);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(field, &QLineEdit::returnPressed, field, &QWidget::clearFocus);
    return field;
}

void showName(QLineEdit* field, const QString& name) {
    if (!field->isModified() && field->text() != name) {
        field->setText(name);
    }
}

QMenu* transientMenu(QWidget& owner) {
    // Not when it closes, even with deleteLater: the entry runs after that, and one that opens a dialog or
    // waits for work would return into a deleted menu.
    const QString name = "transient menu";
    delete owner.findChild<QMenu*>(name, Qt::FindDirectChildrenOnly);
    auto* menu = new QMenu(&owner);
    menu->setObjectName(name);
    return menu;
}

QSpinBox* numberBox(const QString& name, const QString& toolTip, int least, int most, const QString& suffix) {
    auto* box = described<QSpinBox>(new NumberBox, name, toolTip);
    box->setRange(least, most);
    box->setSuffix(suffix);
    guardFromWheel(box);
    return box;
}

QComboBox* choiceBox(const QString& name, const QString& toolTip) {
    auto* box = described<QComboBox>(new ElidedChoiceBox, name, toolTip);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(4);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    box->setMaxVisibleItems(16);
    box->setIconSize({14, 14});
    // Letters are the tools' keys, so a click must not leave the keyboard here.
    box->setFocusPolicy(Qt::TabFocus);
    // The default delegate ignores the style sheet.
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->view()->installEventFilter(new ShortcutGuard(box));
    guardFromWheel(box);
    return box;
}

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets, int spacing) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget != nullptr) {
            row->addWidget(widget);
        } else {
            row->addStretch();
        }
    }
    return row;
}

QWidget* holding(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

void showValue(QSpinBox* box, int value, bool isMixed) {
    const QSignalBlocker quiet(box);
    if (box->value() != value) {
        box->setValue(value);
    }
    qobject_cast<NumberBox*>(box)->setMixed(isMixed);
}

bool isDeleteKey(const QKeyEvent& event) {
    return event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace;
}

bool claimsDeleteKey(QEvent& event) {
    const bool claims =
        event.type() == QEvent::ShortcutOverride && isDeleteKey(static_cast<QKeyEvent&>(event));
    if (claims) {
        event.accept();
    }
    return claims;
}

void showChecked(QAbstractButton* button, bool isChecked) {
    const QSignalBlocker quiet(button);
    button->setChecked(isChecked);
}

void showChecked(QCheckBox* box, bool isChecked, bool isMixed) {
    const QSignalBlocker quiet(box);
    box->setTristate(isMixed);
    box->setCheckState(isMixed ? Qt::PartiallyChecked : isChecked ? Qt::Checked : Qt::Unchecked);
}

void showChoices(QComboBox* box, const std::vector<Choice>& choices, const QVariant& current) {
    const QSignalBlocker quiet(box);
    const int count = static_cast<int>(choices.size());
    while (box->count() > count) {
        box->removeItem(count);
    }
    for (int row = 0; row < count; ++row) {
        if (row == box->count()) {
            box->addItem({});
        }
        box->setItemText(row, choices[row].text);
        box->setItemData(row, choices[row].value);
        box->setItemIcon(row, choices[row].icon);
    }
    box->setCurrentIndex(current.isNull() ? -1 : box->findData(current));
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 4);
}

} // namespace hitmask::app
