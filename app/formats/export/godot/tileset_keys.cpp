#include "formats/export/godot/tileset_keys.hpp"

#include "formats/disk/text_input.hpp"
#include "model/base/limits.hpp"

#include <QRegularExpression>

#include <algorithm>

namespace hitmask::app {

int countLayers(GodotDocument& tileset, const QString& start) {
    constexpr int mostLayers = 4096;
    const QRegularExpression pattern('^' + start + "(\\d+)/");
    int count = 0;
    for (const GodotSection::Property& property : tileset.find("resource")->properties()) {
        if (const QRegularExpressionMatch match = pattern.match(property.key); match.hasMatch()) {
            if (match.captured(1).toDouble() >= mostLayers) {
                throw Refusal{damagedFile(
                    tileset.path(),
                    QObject::tr("It has more layers than make sense: \"%1\".").arg(property.key))};
            }
            count = std::max(count, match.captured(1).toInt() + 1);
        }
    }
    return count;
}

QSize cellSizeOf(const GodotSection& resource) {
    const std::vector<GodotValue>& sides = resource["tile_size"].items;
    const auto side = [&](std::size_t index) {
        constexpr qint64 usual = 16;
        return static_cast<int>(std::clamp<qint64>(
            sides.size() == 2 ? sides[index].toInteger().value_or(usual) : usual, 1, limits::imageSide));
    };
    return {side(0), side(1)};
}

} // namespace hitmask::app
