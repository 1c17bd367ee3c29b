#pragma once

#include "formats/json/json_input.hpp"
#include "model/raster/tagged_shape.hpp"

#include <QPolygonF>
#include <QTransform>

#include <map>

namespace hitmask::app {

class SourceFiles;

/// The Boolean property that marks a collision object as exported by Hitmask.
inline constexpr auto ownShapeProperty = "hitmask";
/// Marks those that were made from the same tileset's other shapes. They are not read back, or each export
/// would build on the one before.
inline constexpr auto derivedShapeProperty = "hitmask-derived";

bool hasTrueProperty(const JsonValue& object, const char* name);

/// An object of a map or of a tile, with what it takes from its template. Its functions throw `Refusal`.
class TiledObject {
public:
    TiledObject(JsonValue own, std::optional<JsonValue> model);

    bool isTile() const { return (*this)["gid"].isPresent(); }
    std::uint32_t gid() const { return (*this)["gid"].unsignedInteger(); }
    /// The tileset that `gid` counts in, when that is the template's rather than one of the map's.
    std::optional<JsonValue> templateTileset() const;

    /// 0 where it has none.
    QSizeF size() const;
    /// Turns about the object's position, then moves there. `projection` takes a position to the screen.
    QTransform placement(const QTransform& projection = {}) const;
    /// As it lies on the screen. A point, a text and a tile have no outline.
    TaggedShape shape(const QTransform& projection = {}) const;
    Tags tags() const;

private:
    JsonValue operator[](const char* member) const;
    JsonValue shapeOwner() const;
    bool is(const char* shape) const;
    bool isOpenLine() const;
    QPolygonF localOutline() const;

    JsonValue m_own;
    /// The whole template file.
    std::optional<JsonValue> m_model;
    /// The object itself, whose shape replaces its template's; or the template's if it has none.
    JsonValue m_shapeOwner;
};

/// Reads each template once.
class TiledTemplates {
public:
    explicit TiledTemplates(SourceFiles& files) : m_files(files) {}

    TiledObject objectOf(const JsonValue& json);

private:
    SourceFiles& m_files;
    std::map<std::pair<QString, QString>, JsonValue> m_known;
};

} // namespace hitmask::app
