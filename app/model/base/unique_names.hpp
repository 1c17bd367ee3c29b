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

    /// With the `name` of each item taken already.
    template <typename Items>
    static UniqueNames beside(const Items& items) {
        UniqueNames names;
        for (const auto& item : items) {
            names.m_uses.insert(item.name, 1);
        }
        return names;
    }

private:
    QString keyOf(const QString& name) const {
        return m_sensitivity == Qt::CaseSensitive ? name : name.toCaseFolded();
    }

    QChar m_separator = ' ';
    Qt::CaseSensitivity m_sensitivity = Qt::CaseSensitive;
    QHash<QString, int> m_uses;
};

/// A name as typed, without the spaces around it or the NULs that would end it early in a game.
inline QString tidyName(QString typed, const QString& fallback) {
    typed = typed.remove(QChar()).trimmed();
    return typed.isEmpty() ? fallback : typed;
}

} // namespace hitmask::app
