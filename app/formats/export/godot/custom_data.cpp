#include "formats/export/godot/custom_data.hpp"

#include "formats/export/godot/tileset_keys.hpp"

#include <algorithm>

namespace hitmask::app {
namespace {

/// Godot's numbers for them, in `Variant.Type`.
enum class DataType { Any = 0, Flag = 1, Whole = 2, Number = 3, Text = 4, Name = 21 };

/// Nothing unless the value gives the same text back, so that "007" stays text.
std::optional<GodotValue> tagAs(DataType type, const QString& text) {
    const GodotValue word{GodotValue::Kind::Word, text};
    const std::optional<double> number = word.toNumber();
    const bool isNumber = number && GodotValue::number(*number).word == text;
    switch (type) {
    case DataType::Flag: return text == "true" || text == "false" ? std::optional(word) : std::nullopt;
    case DataType::Whole: return isNumber && word.toInteger() ? std::optional(word) : std::nullopt;
    case DataType::Number:
        return isNumber ? std::optional(GodotValue{word.kind, text.contains('.') ? text : text + ".0"})
                        : std::nullopt;
    case DataType::Name: return GodotValue::name(text);
    case DataType::Any:
    case DataType::Text: return GodotValue::text(text);
    }
    return std::nullopt;
}

bool holdsAll(DataType type, const QSet<QString>& texts) {
    return std::ranges::all_of(texts, [&](const QString& text) { return tagAs(type, text).has_value(); });
}

/// As text, "false" would be true in a script.
DataType narrowestTypeFor(const QSet<QString>& texts) {
    for (const DataType type : {DataType::Flag, DataType::Whole, DataType::Number}) {
        if (holdsAll(type, texts)) {
            return type;
        }
    }
    return DataType::Text;
}

/// Godot leaves these out when it saves.
bool isUsualValue(const GodotValue& value) {
    return value.isNull() || value.toNumber() == 0 || value.word == (value.isText() ? "" : "false");
}

struct DataLayer {
    QString name;
    DataType type;
};

QString dataLayerKey(qsizetype index, const char* property) {
    return QString("custom_data_layer_%1/").arg(index) + property;
}

/// By row and column, the tags of the frame that starts in each cell.
std::map<std::pair<int, int>, Tags> tagsByCell(const SheetAtlas& atlas) {
    const Grid& grid = atlas.atlas.grid();
    std::map<std::pair<int, int>, Tags> cells;
    for (int frame = 0; frame < atlas.sheet->frameCount(); ++frame) {
        const QPoint corner = atlas.placeOf(frame).topLeft() - QPoint(grid.margin.x, grid.margin.y);
        if (const Tags tags = atlas.sheet->tags(frame); !tags.isEmpty() && !atlas.placeOf(frame).isEmpty()) {
            cells.emplace(std::pair(corner.y() / grid.step().height(), corner.x() / grid.step().width()),
                          tags);
        }
    }
    return cells;
}

void writeValues(SheetAtlas& atlas, AtlasTile& tile, const Tags& tags, const std::vector<DataLayer>& layers) {
    for (qsizetype index = 0; index < std::ssize(layers); ++index) {
        const DataLayer& layer = layers[index];
        const QString name = QString("custom_data_%1").arg(index);
        const auto fingerprint = [&](const GodotValue& value) {
            return fingerprintOf({"tag", layer.name, keyOfCell(tile.cell), value.meaning()});
        };
        const GodotValue wanted = tags.contains(layer.name)
                                      ? tagAs(layer.type, tags[layer.name]).value_or(GodotValue())
                                      : GodotValue();
        if (!isUsualValue(wanted)) {
            atlas.writing.push_back(fingerprint(wanted));
        }
        for (auto& entry : tile.alternatives) {
            const GodotValue& old = atlas.atlas.section()[entry.second.key + '/' + name];
            const bool wasOurs = !old.isNull() && atlas.written.contains(fingerprint(old));
            if (!isUsualValue(wanted) && (wasOurs || isUsualValue(old))) {
                atlas.atlas.set(entry.second, name, wanted);
            } else if (wasOurs) {
                atlas.atlas.remove(entry.second, name);
            }
        }
    }
}

} // namespace

GodotValue writeCustomData(GodotDocument& tileset, AtlasMatch& match, const GodotValue& record) {
    std::vector<std::map<std::pair<int, int>, Tags>> tags;
    std::map<QString, QSet<QString>> textsByName;
    for (const SheetAtlas& atlas : match.atlases) {
        for (const auto& cell : tags.emplace_back(tagsByCell(atlas))) {
            for (auto tag = cell.second.begin(); tag != cell.second.end(); ++tag) {
                textsByName[tag.key()].insert(tag.value());
            }
        }
    }
    textsByName.erase("");

    GodotSection& resource = *tileset.find("resource");
    std::vector<DataLayer> layers;
    for (int index = 0, count = countLayers(tileset, "custom_data_layer_"); index < count; ++index) {
        const GodotValue& name = resource[dataLayerKey(index, "name")];
        layers.push_back(
            {name.isText() ? name.word : QString(),
             static_cast<DataType>(resource[dataLayerKey(index, "type")].toInteger().value_or(0))});
    }
    GodotValue added = GodotValue::list(record.items);
    for (const auto& [name, texts] : textsByName) {
        const qsizetype index = std::ranges::find(layers, name, &DataLayer::name) - layers.begin();
        const bool isOurs = std::ranges::count(added.items, name, &GodotValue::word) > 0;
        if (index == std::ssize(layers)) {
            layers.push_back({name, DataType::Any});
            resource.setBefore(sourceKeyStart, dataLayerKey(index, "name"), GodotValue::text(name));
            added.items.insert(added.items.end(), isOurs ? 0 : 1, GodotValue::text(name));
        } else if (holdsAll(layers[index].type, texts)) {
            continue;
        } else if (!isOurs) {
            throw Refusal{
                {tileset.path(),
                 QObject::tr("The type of its custom data layer \"%1\" cannot hold the tags of that name.")
                     .arg(name),
                 QObject::tr("In Godot, make that layer a String, or give it another name.")}};
        }
        layers[index].type = narrowestTypeFor(texts);
        resource.setBefore(sourceKeyStart, dataLayerKey(index, "type"),
                           GodotValue::number(static_cast<int>(layers[index].type)));
    }

    for (std::size_t index = 0; index < match.atlases.size(); ++index) {
        for (auto& [cell, tile] : match.atlases[index].atlas.tiles()) {
            writeValues(match.atlases[index], tile, tags[index][cell], layers);
        }
    }
    return added;
}

} // namespace hitmask::app
