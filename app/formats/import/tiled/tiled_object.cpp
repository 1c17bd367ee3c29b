#include "formats/import/tiled/tiled_object.hpp"

#include "formats/import/property_tags.hpp"
#include "formats/import/source_files.hpp"
#include "formats/import/tiled/tiled_document.hpp"
#include "model/base/limits.hpp"

#include <QObject>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace hitmask::app {
namespace {

double coordinate(const JsonValue& json) {
    return json.numberOr(0, limits::mapReach);
}

QPolygonF pointsOf(const JsonValue& json) {
    QPolygonF points;
    if (json.isArray()) {
        for (const JsonValue& point : json.elements()) {
            points.append({coordinate(point["x"]), coordinate(point["y"])});
        }
        return points;
    }
    for (const QString& pair : json["points"].text().simplified().split(' ', Qt::SkipEmptyParts)) {
        bool hasX = false;
        bool hasY = false;
        points.append({pair.section(',', 0, 0).toDouble(&hasX), pair.section(',', 1).toDouble(&hasY)});
        if (!hasX || !hasY || !(points.back().manhattanLength() <= limits::mapReach)) {
            json["points"].reject(QObject::tr("points such as \"0,0 8,0 8,4\""));
        }
    }
    return points;
}

/// A box whose corners are quarters of an ellipse, in so many steps that hardly a pixel's centre is missed.
QPolygonF roundedBox(const QRectF& box, QSizeF radii) {
    const int steps =
        static_cast<int>(std::clamp(40 * std::sqrt(std::max(radii.width(), radii.height())), 4.0, 1024.0));
    const QRectF centres = box.adjusted(radii.width(), radii.height(), -radii.width(), -radii.height());
    QPolygonF points;
    points.reserve(qsizetype{4} * (steps + 1));
    double start = 0;
    for (const QPointF centre :
         {centres.bottomRight(), centres.bottomLeft(), centres.topLeft(), centres.topRight()}) {
        for (int step = 0; step <= steps; ++step) {
            const double angle = (start + static_cast<double>(step) / steps) * std::numbers::pi / 2;
            points.append(centre +
                          QPointF(radii.width() * std::cos(angle), radii.height() * std::sin(angle)));
        }
        ++start;
    }
    return points;
}

bool hasShape(const JsonValue& object, const char* shape) {
    const JsonValue mark = object[shape];
    return mark.isObject() || mark.isArray() || mark.booleanOr(false);
}

} // namespace

TiledObject::TiledObject(JsonValue own, std::optional<JsonValue> model)
    : m_own(std::move(own)), m_model(std::move(model)), m_shapeOwner(shapeOwner()) {}

JsonValue TiledObject::operator[](const char* member) const {
    return m_own[member].isPresent() || !m_model ? m_own[member] : (*m_model)["object"][member];
}

JsonValue TiledObject::shapeOwner() const {
    const bool hasOwn =
        !m_model ||
        std::ranges::any_of(std::array{"ellipse", "capsule", "point", "polygon", "polyline", "text"},
                            [this](const char* shape) { return hasShape(m_own, shape); });
    return hasOwn ? m_own : (*m_model)["object"];
}

bool TiledObject::is(const char* shape) const {
    // In JSON, an object can also turn its template's shape off.
    return hasShape(m_own[shape].isPresent() ? m_own : m_shapeOwner, shape);
}

std::optional<JsonValue> TiledObject::templateTileset() const {
    return m_model && !m_own["gid"].isPresent() ? std::optional((*m_model)["tileset"]) : std::nullopt;
}

QSizeF TiledObject::size() const {
    return {coordinate((*this)["width"]), coordinate((*this)["height"])};
}

QTransform TiledObject::placement(const QTransform& projection) const {
    const QPointF position = projection.map(QPointF(coordinate(m_own["x"]), coordinate(m_own["y"])));
    return QTransform::fromTranslate(position.x(), position.y())
        .rotate(std::fmod(coordinate((*this)["rotation"]), 360));
}

bool TiledObject::isOpenLine() const {
    return is("polyline") && !pointsOf((*this)["polyline"]).isClosed();
}

QPolygonF TiledObject::localOutline() const {
    if (is("point") || is("text") || isTile()) {
        return {};
    }
    if (is("polygon") || is("polyline")) {
        return pointsOf((*this)[is("polygon") ? "polygon" : "polyline"]);
    }
    const QRectF box = QRectF(QPointF(), size()).normalized();
    if (box.isEmpty()) {
        return {};
    }
    if (is("ellipse")) {
        return roundedBox(box, box.size() / 2);
    }
    return is("capsule") ? roundedBox(box, QSizeF(1, 1) * std::min(box.width(), box.height()) / 2)
                         : QPolygonF(box);
}

TaggedShape TiledObject::shape(const QTransform& projection) const {
    const QTransform skew(projection.m11(), projection.m12(), projection.m21(), projection.m22(), 0, 0);
    return {(skew * placement(projection)).map(localOutline()), isOpenLine(), tags()};
}

Tags TiledObject::tags() const {
    const auto tagsOf = [](const JsonValue& object) {
        Tags own = tiledTagsOf(object, "type");
        putTag(own, nameTag, object["name"]);
        return own;
    };
    return m_model ? overlaid(tagsOf((*m_model)["object"]), tagsOf(m_own)) : tagsOf(m_own);
}

TiledObject TiledTemplates::objectOf(const JsonValue& json) {
    if (!json["template"].isPresent()) {
        return {json, std::nullopt};
    }
    const std::pair key(json.path(), json["template"].text());
    if (!m_known.contains(key)) {
        m_known.emplace(key, parseTiled(m_files.readReferenced(key.first, key.second)));
    }
    return {json, m_known.at(key)};
}

bool hasTrueProperty(const JsonValue& object, const char* name) {
    return std::ranges::any_of(object["properties"].elementsIfAny(), [&](const JsonValue& property) {
        return property["name"].textOr({}) == name && property["type"].textOr({}) == "bool" &&
               property["value"].booleanOr(false);
    });
}

} // namespace hitmask::app
