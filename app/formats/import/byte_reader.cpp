#include "formats/import/byte_reader.hpp"

#include <QObject>

namespace hitmask::app {

Error incompleteFile(const QString& path) {
    return {path, QObject::tr("The image is damaged or incomplete."), QObject::tr("Save it again.")};
}

void checkRoomForPixels(const FileData& file, std::int64_t pixels, int mostInByte) {
    if (pixels / mostInByte > file.bytes.size()) {
        throw Refusal{incompleteFile(file.path)};
    }
}

QByteArrayView ByteReader::take(std::int64_t count) {
    if (count < 0 || count > m_rest.size()) {
        fail();
    }
    const QByteArrayView taken = m_rest.first(count);
    m_rest = m_rest.sliced(count);
    return taken;
}

ByteReader ByteReader::part(std::int64_t count) {
    ByteReader inner = *this;
    inner.m_rest = take(count);
    return inner;
}

} // namespace hitmask::app
