#pragma once

#include <QHash>
#include <QString>

namespace hitmask::app {

/// Hands out each name once; asked again, it adds a number.
class UniqueNames {
public:
    QString take(const QString& wanted) {
        QString name = wanted;
        while (m_uses.contains(name)) {
            name = wanted + ' ' + QString::number(++m_uses[wanted]);
        }
        m_uses.insert(name, 1);
        return name;
    }

private:
    QHash<QString, int> m_uses;
};

} // namespace hitmask::app
