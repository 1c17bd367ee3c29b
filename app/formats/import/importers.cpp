#include "formats/import/importers.hpp"

#include "formats/import/image_import.hpp"

#include <QObject>

#include <array>

namespace hitmask::app {

std::span<const Importer> importers() {
    static constexpr auto table = std::to_array<Importer>({
        {"Images", "*.png *.bmp *.jpg *.jpeg *.gif *.webp *.tga", isImage, importImage},
    });
    return table;
}

Result<Source> importSource(const QStringList& paths) {
    try {
        const FileData file = orThrow(readFile(paths.value(0)));
        for (const Importer& importer : importers()) {
            if (importer.recognises(file)) {
                return importer.read(file);
            }
        }
        return Error{file.path,
                     file.bytes.isEmpty() ? QObject::tr("It is empty.")
                                          : QObject::tr("It is no kind of file that Hitmask reads."),
                     QObject::tr("Open an image, such as a PNG.")};
    } catch (const ReadError& failure) {
        return failure.error;
    }
}

Result<QImage> readPicture(const QString& path) {
    const Result<Source> source = importSource({path});
    if (!source) {
        return source.error();
    }
    return source->sheets.empty() ? QImage() : source->sheets.front()->image;
}

} // namespace hitmask::app
