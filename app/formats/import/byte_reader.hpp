#pragma once

#include "formats/disk/files.hpp"

#include <QtEndian>

namespace hitmask::app {

/// The error for a binary file that is cut short or makes no sense.
Error incompleteFile(const QString& path);
/// Refuses a header that promises more pixels than the file could hold, before room is made for them.
void checkRoomForPixels(const FileData& file, std::int64_t pixels, int mostInByte);

/// Reads binary data in order, little-endian unless said otherwise. Reading past the end throws `Refusal`.
/// The file must outlive it.
class ByteReader {
public:
    explicit ByteReader(const FileData& file) : m_path(&file.path), m_rest(file.bytes) {}

    qsizetype remaining() const { return m_rest.size(); }
    [[noreturn]] void fail() const { throw Refusal{incompleteFile(*m_path)}; }

    QByteArrayView take(std::int64_t count);
    void skip(std::int64_t count) { take(count); }
    /// A reader of the next bytes alone.
    ByteReader part(std::int64_t count);

    int byte() { return read<std::uint8_t>(); }
    int word() { return read<std::uint16_t>(); }
    int signedWord() { return read<std::int16_t>(); }
    int bigEndianWord() { return qFromBigEndian<std::uint16_t>(take(2).data()); }
    std::uint32_t doubleWord() { return read<std::uint32_t>(); }
    int signedDoubleWord() { return read<std::int32_t>(); }

private:
    template <typename Number>
    Number read() {
        return qFromLittleEndian<Number>(take(sizeof(Number)).data());
    }

    const QString* m_path;
    QByteArrayView m_rest;
};

} // namespace hitmask::app
