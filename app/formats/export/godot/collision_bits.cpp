#include "formats/export/godot/collision_bits.hpp"

#include <QObject>

#include <algorithm>

namespace hitmask::app {

qint64 godotBitOf(const Project& project, const Layer& layer, const ExportTarget& target) {
    const auto place = std::ranges::find(project.layers, layer.id, &Layer::id) - project.layers.begin();
    const qint64 number = qRound(firstGodotLayerOption.valueIn(target).toDouble()) + place;
    if (number > qRound(firstGodotLayerOption.most)) {
        throw Refusal{{target.path,
                       QObject::tr("Godot has 32 collision layers, and \"%1\" would be number %2.")
                           .arg(layer.name, QString::number(number)),
                       QObject::tr("Start at a lower Godot layer, move it up in the project, or choose other "
                                   "layers to export.")}};
    }
    return godotWorldBit << (number - 1);
}

qint64 godotLevelBitsOf(const Project& project, const Layer& layer, const ExportTarget& target) {
    return godotBitOf(project, layer, target) | (stopsBodies(layer) ? godotWorldBit : 0);
}

} // namespace hitmask::app
