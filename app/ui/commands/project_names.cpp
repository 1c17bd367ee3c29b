#include "ui/commands/project_names.hpp"

#include "ui/commands/sample.hpp"

#include <QDir>

namespace hitmask::app {

QString projectTitle(const WindowParts& parts) {
    const QString path = parts.editor.document.path();
    return !path.isEmpty()   ? QFileInfo(path).fileName()
           : isSample(parts) ? QObject::tr("Sample")
                             : QObject::tr("Untitled");
}

QString projectStem(const WindowParts& parts) {
    const Project& project = parts.editor.project();
    QFileInfo file(parts.editor.document.path());
    if (parts.editor.document.path().isEmpty()) {
        if (isSample(parts) || (project.maps.empty() && project.sheets.empty())) {
            return QDir(parts.preferences.lastFolder()).filePath(isSample(parts) ? "sample" : "masks");
        }
        file = QFileInfo((project.maps.empty() ? project.sheets.front().source : project.maps.front().source)
                             .paths.value(0));
    }
    return file.dir().filePath(file.completeBaseName());
}

} // namespace hitmask::app
