#pragma once

#include <QHash>
#include <QString>

namespace hitmask::app {

/// Hands out each name once; asked again, it adds a number.
class UniqueNames {
public:
    UniqueNames() = default;
    UniqueNames(QChar separator, Qt::CaseSensitivity sensitivity)
        : m_separator(separator), m_sensitivity(sensitivity) {}

    QString take(const QString& wanted) {
        QString name = wanted;
        while (m_uses.contains(keyOf(name))) {
            name = wanted + m_separator + QString::number(++m_uses[keyOf(wanted)]);
        }
        m_uses.insert(keyOf(name), 1);
        return name;
    }

private:
    QString keyOf(const QString& name) const {
        return m_sensitivity == Qt::CaseSensitive ? name : name.toCaseFolded();
    }

    QChar m_separator = ' ';
    Qt::CaseSensitivity m_sensitivity = Qt::CaseSensitive;
    QHash<QString, int> m_uses;
};

} // namespace hitmask::app
