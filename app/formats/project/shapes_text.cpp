#include "formats/project/shapes_text.hpp"

#include "formats/project/json_members.hpp"
#include "model/base/limits.hpp"

namespace hitmask::app {

namespace {

Json shapeJson(const HitShape& shape) {
    return {{keywordOf(shapeKindKeywords, shape.kind).toStdString(),
             {shape.rect.x(), shape.rect.y(), shape.rect.width(), shape.rect.height()}}};
}

HitShape readHitShape(const JsonValue& json) {
    const auto members = json.members();
    const std::optional<ShapeKind> kind =
        members.size() == 1 ? findKeyword(shapeKindKeywords, members[0].first) : std::nullopt;
    if (!kind) {
        json.reject(
            QObject::tr("one of %1, with its x, y, width and height").arg(listKeywords(shapeKindKeywords)));
    }
    const std::vector<JsonValue> numbers = members[0].second.elements();
    if (numbers.size() != 4) {
        members[0].second.reject(QObject::tr("x, y, width and height"));
    }
    const auto place = [&](int index) {
        return numbers[index].integer(-limits::shapeReach, limits::shapeReach);
    };
    const auto side = [&](int index) { return numbers[index].integer(1, limits::shapeReach); };
    if (kind == ShapeKind::circle && side(2) != side(3)) {
        members[0].second.reject(QObject::tr("as wide as it is high"));
    }
    return {*kind, {place(0), place(1), side(2), side(3)}};
}

} // namespace

Json shapesJson(const NamedShapes& shapes) {
    return shapesJson(FrameShapes(shapes.begin(), shapes.end()));
}

Json shapesJson(const FrameShapes& shapes) {
    Json json = Json::object();
    for (const auto& [name, shape] : shapes) {
        json[name.toStdString()] = shape ? shapeJson(*shape) : Json();
    }
    return json;
}

NamedShapes readSharedShapes(const JsonValue& json) {
    NamedShapes shapes;
    for (const auto& [name, shape] : json.members()) {
        shapes[name] = readHitShape(shape);
    }
    return shapes;
}

FrameShapes readFrameShapes(const JsonValue& json) {
    FrameShapes shapes;
    for (const auto& [name, shape] : json.members()) {
        shapes[name] = shape.isPresent() ? std::optional(readHitShape(shape)) : std::nullopt;
    }
    return shapes;
}

QPointF readPlace(const JsonValue& json) {
    const std::vector<JsonValue> pair = json.elements();
    if (pair.size() != 2 ||
        std::max(std::abs(pair[0].number()), std::abs(pair[1].number())) > limits::imageSide) {
        json.reject(QObject::tr("a pair of numbers within %1 of 0").arg(limits::imageSide));
    }
    return {pair[0].number(), pair[1].number()};
}

} // namespace hitmask::app
