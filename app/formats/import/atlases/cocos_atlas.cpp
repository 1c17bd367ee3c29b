#include "formats/import/atlases/atlas_import.hpp"
#include "formats/import/atlases/packed_page.hpp"
#include "formats/import/frame_layout.hpp"
#include "formats/xml/property_list.hpp"
#include "formats/xml/xml_document.hpp"
#include "model/base/limits.hpp"

#include <QObject>

#include <cmath>

namespace hitmask::app {
namespace {

/// The numbers of text such as "{{1,2},{3,4}}".
template <std::size_t count>
std::array<double, count> bracedNumbers(const JsonValue& json, int least) {
    const QByteArrayList words = json.utf8().replace('{', ' ').replace('}', ' ').split(',');
    std::array<double, count> numbers = {};
    for (std::size_t index = 0; index < count; ++index) {
        bool isNumber = false;
        numbers[index] = words.value(static_cast<qsizetype>(index)).trimmed().toDouble(&isNumber);
        if (!isNumber || words.size() != count ||
            !(numbers[index] >= least && numbers[index] <= limits::imageSide)) {
            json.reject(QObject::tr("%1 numbers in braces, from %2 to %3")
                            .arg(count)
                            .arg(least)
                            .arg(limits::imageSide));
        }
    }
    return numbers;
}

QPointF bracedPoint(const JsonValue& json) {
    if (!json.isPresent()) {
        return {};
    }
    const auto [x, y] = bracedNumbers<2>(json, -limits::imageSide);
    return {x, y};
}

QSize bracedSize(const JsonValue& json, QSize usual) {
    if (!json.isPresent()) {
        return usual;
    }
    const auto [width, height] = bracedNumbers<2>(json, 0);
    return QSizeF(width, height).toSize();
}

QRect bracedRect(const JsonValue& json, int least = 0) {
    const auto [x, y, width, height] = bracedNumbers<4>(json, least);
    return {QPointF(x, y).toPoint(), QSizeF(width, height).toSize()};
}

/// `shift` leads from the frame's middle to that of the kept part, with y upwards.
PackedFrame centredFrame(const QRect& upright, bool isTurned, QSize size, QPointF shift) {
    PackedFrame frame{{}, placeOfUpright(upright, isTurned ? 1 : 0), size.isEmpty() ? upright.size() : size};
    const QSizeF room = QSizeF(frame.size - upright.size()) / 2;
    // A packer that rounds the shift leaves half a pixel, which must not push the part out of its frame.
    const auto whole = [](double place) { return static_cast<int>(place); };
    frame.offset = {whole(room.width() + shift.x()), whole(room.height() - shift.y())};
    return frame;
}

/// The format's number is often missing, and the keys tell it anyway.
PackedFrame cocosFrameByKeys(const JsonValue& json) {
    if (json["textureRect"].isPresent()) {
        QRect upright = bracedRect(json["textureRect"]);
        upright.setSize(bracedSize(json["spriteSize"], upright.size()));
        return centredFrame(upright, json["textureRotated"].booleanOr(false),
                            bracedSize(json["spriteSourceSize"], {}), bracedPoint(json["spriteOffset"]));
    }
    if (json["x"].isPresent()) {
        // Zwoptex wrote some sizes negative.
        const QPoint size = pointOf(json, "originalWidth", "originalHeight").toPoint();
        return centredFrame(packedRect(json, "width", "height"), false,
                            {std::abs(size.x()), std::abs(size.y())}, pointOf(json, "offsetX", "offsetY"));
    }
    return centredFrame(bracedRect(json["frame"]), json["rotated"].booleanOr(false),
                        bracedSize(json["sourceSize"], {}), bracedPoint(json["offset"]));
}

PackedFrame cocosFrame(const QString& name, const JsonValue& json) {
    PackedFrame frame = cocosFrameByKeys(json);
    frame.name = name;
    // Cocos ignores this rectangle, so it only settles which way a half pixel was rounded.
    if (const JsonValue stated = json["sourceColorRect"]; stated.isPresent()) {
        const QPoint corner = bracedRect(stated, -limits::imageSide).topLeft();
        const QPoint difference = corner - frame.offset;
        const QSize room = frame.size - frame.keptSize();
        if (std::abs(difference.x()) <= room.width() % 2 && std::abs(difference.y()) <= room.height() % 2) {
            frame.offset = corner;
        }
    }
    if (json["anchor"].isPresent()) {
        const QPointF anchor = bracedPoint(json["anchor"]);
        frame.pivot = QPointF(anchor.x() * frame.size.width(), (1 - anchor.y()) * frame.size.height());
    }
    return frame;
}

} // namespace

bool isCocosAtlas(const FileData& file) {
    return rootElement(file) == "plist";
}

Source importCocosAtlas(const FileData& file, SourceFiles& files) {
    checkFrameCount(file.bytes.count("<key>frame</key>") + file.bytes.count("<key>textureRect</key>") +
                        file.bytes.count("<key>x</key>"),
                    file.path);
    const JsonValue root = parsePropertyList(file);
    if (!root.isObject() || !root["frames"].isObject()) {
        throw Refusal{{file.path, QObject::tr("It is a property list, but no Cocos atlas: it has no frames."),
                       QObject::tr("Open the atlas's own .plist file, or the image.")}};
    }
    const JsonValue about = root["metadata"];
    PackedPage page{file.path, about["textureFileName"].textOr(about["realTextureFileName"].textOr({}))};
    page.statedSize = bracedSize(about["size"], page.statedSize);
    std::vector<PackedFrame> aliases;
    for (const auto& [name, json] : root["frames"].members()) {
        const PackedFrame& frame = page.frames.emplace_back(cocosFrame(name, json));
        page.hasMeshes = page.hasMeshes || json["triangles"].isPresent();
        for (const JsonValue& alias : json["aliases"].elements()) {
            aliases.emplace_back(frame).name = alias.text();
        }
    }
    page.frames.insert(page.frames.end(), aliases.begin(), aliases.end());
    return {{std::make_shared<const Art>(unpackAtlas({page}, files))}};
}

} // namespace hitmask::app
