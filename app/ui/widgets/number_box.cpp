#include "ui/widgets/number_box.hpp"

#include <QKeyEvent>
#include <QLineEdit>

namespace hitmask::app {

NumberBox::NumberBox() {
    // The number that is typed may be the one that lay hidden, which Qt takes for no change.
    connect(lineEdit(), &QLineEdit::textEdited, this, [this](const QString& text) {
        if (m_isMixed && !text.isEmpty() && valueFromText(text) == value()) {
            emit valueChanged(value());
        }
    });
}

void NumberBox::setMixed(bool isMixed) {
    if (isMixed == m_isMixed) {
        return;
    }
    m_isMixed = isMixed;
    m_suffix = isMixed ? suffix() : m_suffix;
    lineEdit()->setPlaceholderText(isMixed ? tr("Mixed") : QString());
    // This also writes the text anew.
    setSuffix(isMixed ? QString() : m_suffix);
    lineEdit()->setCursorPosition(static_cast<int>(cleanText().size() + prefix().size()));
}

void NumberBox::stepBy(int steps) {
    setMixed(false);
    QSpinBox::stepBy(steps);
}

QString NumberBox::textFromValue(int value) const {
    return m_isMixed ? QString() : QSpinBox::textFromValue(value);
}

bool NumberBox::event(QEvent* event) {
    // Qt confirms a half-typed number when its box is hidden or disabled. By then, what it was meant for is
    // gone.
    if ((event->type() == QEvent::Hide && !event->spontaneous()) ||
        (event->type() == QEvent::FocusOut && !isEnabled())) {
        const QSignalBlocker quiet(this);
        return QSpinBox::event(event);
    }
    // A text field keeps every key to itself, but letters are of no use in a number, but for its unit's.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        const bool edits = key.matches(QKeySequence::SelectAll) || key.matches(QKeySequence::Cut) ||
                           key.matches(QKeySequence::Copy) || key.matches(QKeySequence::Paste);
        const bool isUnit = key.modifiers() == Qt::NoModifier &&
                            suffix().contains(QChar(key.key() & 0xff), Qt::CaseInsensitive);
        if (key.key() >= Qt::Key_A && key.key() <= Qt::Key_Z && !edits && !isUnit) {
            return false;
        }
    }
    return QSpinBox::event(event);
}

void NumberBox::keyPressEvent(QKeyEvent* event) {
    const bool confirms = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    // Enter signals the value, which nobody has chosen while it is mixed.
    if (!confirms || !m_isMixed) {
        QSpinBox::keyPressEvent(event);
    }
    if (confirms && !window()->isModal()) {
        clearFocus();
    }
}

} // namespace hitmask::app
