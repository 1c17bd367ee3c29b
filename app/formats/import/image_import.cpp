#include "formats/import/image_import.hpp"

#include "model/limits.hpp"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

namespace hitmask::app {

bool isImage(const FileData& file) {
    QBuffer buffer;
    buffer.setData(file.bytes);
    return QImageReader(&buffer).canRead();
}

Picture decodePicture(const FileData& file) {
    QBuffer buffer;
    buffer.setData(file.bytes);
    QImageReader reader(&buffer);
    const QSize size = reader.size();
    if (std::max(size.width(), size.height()) > limits::imageSide ||
        std::int64_t{size.width()} * size.height() > limits::imagePixels) {
        throw ReadError{
            {file.path,
             QObject::tr("At %1 x %2 pixels it is too large.").arg(size.width()).arg(size.height()),
             QObject::tr("Split it into smaller sheets.")}};
    }
    // Qt's own limit is lower than ours, and its message does not say what is wrong.
    QImageReader::setAllocationLimit(0);
    const QImage image = reader.read();
    if (image.isNull()) {
        throw ReadError{
            {file.path, QObject::tr("The image is damaged or incomplete."), QObject::tr("Save it again.")}};
    }
    return {image.convertToFormat(QImage::Format_ARGB32), reader.imageCount() > 1};
}

Source importImage(const FileData& file, SourceFiles&) {
    return {{std::make_shared<const Art>(
        artFromImage(QFileInfo(file.path).completeBaseName(), decodePicture(file).image))}};
}

} // namespace hitmask::app
