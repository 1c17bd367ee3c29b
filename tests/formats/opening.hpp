#pragma once

#include "formats/sources/adding_sources.hpp"
#include "support/pictures.hpp"
#include "support/scratch.hpp"

/// Opens the files that a test has written, as the editor and the command line do.
namespace hitmask::app {

/// A project of one source. If that fails the test does too, and the project has one blank sheet and map.
Snapshot opened(const QString& path, const SourceSettings& settings = {});
/// The words of the error that reading the source gives; empty if it gives none.
QString refusal(const QString& path);
/// The words of all the project's problems.
QString problemsOf(const Snapshot& snapshot);

QStringList frameRows(const Snapshot& snapshot, int frame, int sheet = 0);
/// The first collision layer of a map, within its extent unless an area is given.
QStringList mapRows(const Snapshot& snapshot, const QRect& area = {}, int map = 0);
/// Frames, separated by spaces.
QString stepsOf(const Animation& animation);

/// Little-endian.
QByteArray bytesOf(int width, std::initializer_list<std::int64_t> numbers);
QByteArray zlibOf(const QByteArray& bytes);
/// Lets tests write JSON and XML with single quotes.
QByteArray quoted(const QString& text);

} // namespace hitmask::app
