#pragma once

#include <QHash>
#include <QString>

/// Names from users, made fit for places where not all text is allowed.
namespace hitmask::app {

/// ASCII letters and digits, with one underscore for each run of anything else between them. May be empty.
QString identifierFrom(const QString& name);
/// Letters and digits of any script, with one hyphen for each run of anything else between them, and short
/// enough for a file's name. May be empty.
QString plainWordsFrom(const QString& name);
/// For `out/hero.tsx` and `tiles`, `out/hero-tiles.png`.
QString pngBeside(const QString& path, const QString& ending);

/// Hands out names that differ in more than case, as some file systems need.
class DistinctNames {
public:
    /// `wanted`, with an underscore and a number after it if it has been handed out before.
    QString take(const QString& wanted);

private:
    /// For each name that is taken, the last number that was tried after it.
    QHash<QString, int> m_taken;
};

} // namespace hitmask::app
