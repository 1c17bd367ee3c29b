#pragma once

#include "formats/sources/source_library.hpp"
#include "support/pictures.hpp"
#include "support/scratch.hpp"

/// Opens the files that a test has written, as the editor and the command line do.
namespace hitmask::app {

/// A project of one source. If that fails the test does too, and the project has one blank sheet and map.
Project opened(const QString& path, const SourceSettings& settings = {});
/// The words of the error that reading the source gives; empty if it gives none.
QString refusal(const QString& path);
/// The words of all the project's problems.
QString problemsOf(const Project& project);

QStringList frameRows(const Project& project, int frame, int sheet = 0);
/// The first collision layer of a map, within its extent unless an area is given.
QStringList mapRows(const Project& project, const QRect& area = {}, int map = 0);
/// Frames, separated by spaces.
QString stepsOf(const Animation& animation);

/// Little-endian.
QByteArray bytesOf(int width, std::initializer_list<std::int64_t> numbers);
QByteArray zlibOf(const QByteArray& bytes);
/// Lets tests write JSON and XML with single quotes.
QByteArray quoted(const QString& text);

} // namespace hitmask::app
