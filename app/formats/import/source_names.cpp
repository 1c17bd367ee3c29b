#include "formats/import/source_names.hpp"

#include <QObject>

namespace hitmask::app {
namespace {

QStringList namesIn(const Art& art) {
    QStringList names = {art.name};
    for (const Frame& frame : art.frames) {
        if (!frame.name.isEmpty()) {
            names.append(frame.name);
        }
    }
    std::ranges::transform(art.animations, std::back_inserter(names), &Animation::name);
    std::ranges::transform(art.layers, std::back_inserter(names), &ArtLayer::name);
    return names;
}

QStringList namesIn(const MapContent& map, const MapLayer& layer) {
    QStringList names = QStringList{map.name, layer.name} + layer.groups;
    std::ranges::transform(layer.intGridValues, std::back_inserter(names), &IntGridValue::name);
    return names;
}

/// Throws for a NUL, and gives the warning for a garbled name.
std::optional<Error> judgeNames(const QStringList& names, const QString& path) {
    std::optional<Error> warning;
    for (const QString& name : names) {
        if (name.contains(QChar::Null)) {
            throw Refusal{{path,
                           QObject::tr("The name \"%1\" has a NUL character in it.")
                               .arg(QString(name).replace(QChar::Null, "\\0")),
                           QObject::tr("Change that name.")}};
        }
        if (!warning && name.contains(QChar::ReplacementCharacter)) {
            warning = Error{path, QObject::tr("The name \"%1\" has letters that are not UTF-8.").arg(name),
                            QObject::tr("Save the file as UTF-8.")};
        }
    }
    return warning;
}

} // namespace

void checkNames(Source& source, const QString& path) {
    for (SharedArt& art : source.sheets) {
        if (const std::optional<Error> warning = judgeNames(namesIn(*art), path)) {
            auto warned = std::make_shared<Art>(*art);
            warned->warnings.push_back(*warning);
            art = warned;
        }
    }
    for (SharedMap& map : source.maps) {
        judgeNames({map->name}, path);
        std::shared_ptr<MapContent> warned;
        for (std::size_t layer = 0; layer < map->layers.size(); ++layer) {
            const std::optional<Error> warning = judgeNames(namesIn(*map, map->layers[layer]), path);
            if (warning && !map->layers[layer].warning) {
                warned = warned ? warned : std::make_shared<MapContent>(*map);
                warned->layers[layer].warning = warning;
            }
        }
        if (warned) {
            map = warned;
        }
    }
}

} // namespace hitmask::app
