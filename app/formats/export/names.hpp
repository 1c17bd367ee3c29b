#pragma once

#include <QStringList>

/// Names from users, made fit for places where not all text is allowed.
namespace hitmask::app {

/// ASCII letters and digits, with one underscore for each run of anything else between them. May be empty.
QString identifierFrom(const QString& name);
/// Letters and digits of any script, with one hyphen for each run of anything else between them, and short
/// enough for a file's name. May be empty.
QString plainWordsFrom(const QString& name);
/// For a message: the first few in quotes, each once, and how many more there are.
QString someNamesInWords(QStringList names);
/// For `out/hero.tsx` and `tiles`, `out/hero-tiles.png`.
QString pngBeside(const QString& path, const QString& ending);

} // namespace hitmask::app
