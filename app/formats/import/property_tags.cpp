#include "formats/import/property_tags.hpp"

#include <nlohmann/json.hpp>

namespace hitmask::app {

QString tagTextOf(const JsonValue& value) {
    if (!value.isPresent() || value.isText()) {
        return value.textOr({}).remove(QChar::Null);
    }
    return QString::fromStdString(
        value.tree().dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

void putTag(Tags& tags, const QString& key, const JsonValue& value) {
    if (value.isObject()) {
        for (const auto& [member, inner] : value.members()) {
            putTag(tags, key + '.' + member, inner);
        }
    } else if (const QString text = tagTextOf(value); !text.isEmpty() && !key.isEmpty()) {
        tags.insert(QString(key).remove(QChar::Null), text);
    }
}

void putTiledProperties(Tags& tags, const JsonValue& properties, const QString& prefix) {
    // Before Tiled 1.2, they were the members of an object.
    if (properties.isObject()) {
        for (const auto& [name, value] : properties.members()) {
            putTag(tags, prefix + name, value);
        }
    }
    for (const JsonValue& property : properties.elementsIfAny()) {
        if (!property.isObject()) {
            continue;
        }
        const QString key = prefix + tagTextOf(property["name"]);
        if (property["properties"].isPresent()) {
            putTiledProperties(tags, property["properties"], key + '.');
        } else {
            // In XML, text of several lines is the element's content.
            putTag(tags, key, property["value"].isPresent() ? property["value"] : property["data"]);
        }
    }
}

Tags tiledTagsOf(const JsonValue& json, const char* classMember) {
    Tags tags;
    putTiledProperties(tags, json["properties"]);
    putTag(tags, classTag, json[classMember]);
    putTag(tags, classTag, json["class"]);
    return tags;
}

} // namespace hitmask::app
