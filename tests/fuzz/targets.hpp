#pragma once

#include <QByteArray>
#include <QString>

#include <span>

/// What the fuzzer and the mutation test feed their input to.
namespace hitmask::app {

/// One parser, with the code that relies on what it accepts.
struct FuzzTarget {
    /// Also the name of its folders in `seeds` and `found`.
    const char* name;
    /// Gives whether the input was accepted. It ends the process if a promise is broken, such as that what is
    /// written can be read again.
    bool (*run)(const QByteArray& input);
};

std::span<const FuzzTarget> fuzzTargets();

/// Loads a mask file through the C interface, whatever its checksum, and queries all that it holds.
bool exerciseMaskFile(const QByteArray& input);

/// Ends the process unless the promise holds.
void promise(bool holds, const QString& what);

} // namespace hitmask::app
