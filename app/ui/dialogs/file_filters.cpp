#include "ui/dialogs/file_filters.hpp"

#include "formats/import/importers.hpp"

#include <QObject>

namespace hitmask::app {
namespace {

QString withAllFiles(const QStringList& filters) {
    return filters.join(";;") + QObject::tr(";;All files (*)");
}

} // namespace

QString projectFilter() {
    return withAllFiles({QObject::tr("Hitmask projects (*.hmproj)")});
}

QString openableFilter() {
    QStringList filters = {QObject::tr("Hitmask projects (*.hmproj)")};
    QStringList patterns = {"*.hmproj"};
    for (const Importer& importer : importers()) {
        filters.append(QString("%1 (%2)").arg(importer.name, importer.patterns));
        patterns += QString(importer.patterns).split(' ');
    }
    patterns.removeDuplicates();
    filters.prepend(QObject::tr("Projects, images, tilesets and maps (%1)").arg(patterns.join(' ')));
    return withAllFiles(filters);
}

QString pictureFilter() {
    return withAllFiles(
        {QObject::tr("Images (*.png *.gif *.webp *.tga *.bmp *.jpg *.jpeg *.ase *.aseprite)")});
}

} // namespace hitmask::app
