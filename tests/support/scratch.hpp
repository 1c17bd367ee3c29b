#pragma once

#include <hitmask/hitmask.hpp>

#include <QImage>
#include <QTemporaryDir>

namespace hitmask::app {

/// What a run of the real command line gave.
struct Outcome {
    int status = -1;
    QString output;
    QString errors;
};

/// A folder for one test, gone when the test ends.
class Scratch {
public:
    QString path(const QString& name = {}) const;

    /// These make the folders on the way, and give the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QString write(const QString& name, const QImage& image) const;
    QByteArray read(const QString& name) const;
    /// Opens a `.hitmask` file as a game would.
    std::optional<File> masks(const QString& name) const;

    /// Runs a program in this folder.
    Outcome runProgram(const QString& program, const QStringList& arguments) const;
    /// Runs `hitmask` in this folder.
    Outcome run(const QStringList& arguments) const;
    /// The same, for arguments without spaces.
    Outcome run(const char* line) const { return run(QString(line).split(' ', Qt::SkipEmptyParts)); }

private:
    QTemporaryDir m_folder;
};

} // namespace hitmask::app
