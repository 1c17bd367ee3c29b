// Godot's physics layers have no names and its polygons no properties, and the user may reorder both. So a
// polygon is ours if the atlas's record has its fingerprint, and a physics layer is ours if it holds them.

#include "formats/export/godot/physics_layers.hpp"

#include "formats/export/godot/collision_bits.hpp"
#include "formats/export/godot/tileset_keys.hpp"
#include "formats/export/tileset_masks.hpp"
#include "model/polygons/pieces.hpp"

namespace hitmask::app {
namespace {

/// A physics layer that an export wrote.
struct PhysicsSlot {
    QString name;
    int index = 0;
    qint64 bits = 0;
    bool isOneWay = false;
    /// How many tiles have polygons on it.
    qint64 tiles = 0;
};

QString bitsKeyOf(int index) {
    return QString("physics_layer_%1/collision_layer").arg(index);
}

QString pointsOf(const AtlasPolygon& polygon) {
    return polygon.contains("points") ? polygon.at("points").meaning() : QString();
}

/// It leaves the alternative out, so that a polygon which was copied to a flipped one is put right too.
int polygonFingerprint(const QString& layer, const AtlasTile& tile, const AtlasPolygon& polygon) {
    return fingerprintOf({"polygon", layer, keyOfCell(tile.cell), pointsOf(polygon)});
}

/// By physics layer, how many tiles have polygons there that were written for the layer of this name.
std::map<int, qint64> tilesWrittenFor(const QString& name, const AtlasMatch& match) {
    std::map<int, qint64> counts;
    for (const SheetAtlas& each : match.atlases) {
        for (const auto& entry : each.atlas.tiles()) {
            const AtlasTile& tile = entry.second;
            const auto isOurs = [&](const auto& numbered) {
                return each.written.contains(polygonFingerprint(name, tile, numbered.second));
            };
            if (const auto base = tile.alternatives.find(0); base != tile.alternatives.end()) {
                for (const auto& [index, polygons] : base->second.polygons) {
                    counts[index] += std::ranges::any_of(polygons, isOurs) ? 1 : 0;
                }
            }
        }
    }
    return counts;
}

/// The recorded layers that the TileSet still has, where they are now.
std::vector<PhysicsSlot> findSlots(const GodotSection& resource, int count, const AtlasMatch& match,
                                   const GodotValue& record) {
    std::vector<PhysicsSlot> found;
    for (const GodotValue& entry : record.items) {
        PhysicsSlot slot{entry["name"].word, -1, entry["bits"].toInteger().value_or(0),
                         entry["one_way"].isTrue(), entry["tiles"].toInteger().value_or(0)};
        std::map<int, qint64> written = tilesWrittenFor(slot.name, match);
        std::tuple<qint64, bool, bool> best = {0, false, false};
        for (int index = 0; index < count; ++index) {
            // A few of the user's full squares may be the same as ours by chance.
            const qint64 ours = 2 * written[index] > slot.tiles ? written[index] : 0;
            const bool isInPlace =
                entry["index"].toInteger() == index && (slot.tiles == 0 || written[index] > 0);
            const std::tuple evidence = {ours, resource[bitsKeyOf(index)].toInteger() == slot.bits,
                                         isInPlace};
            if (evidence > best && std::ranges::count(found, index, &PhysicsSlot::index) == 0) {
                best = evidence;
                slot.index = index;
            }
        }
        if (slot.index >= 0 && std::ranges::count(found, slot.name, &PhysicsSlot::name) == 0) {
            found.push_back(slot);
        }
    }
    return found;
}

/// One layer's masks, laid out like an atlas's texture. A tile of Godot's may span several frames.
class TextureMasks {
public:
    TextureMasks() = default;

    TextureMasks(const SheetAtlas& atlas, const Layer& layer, const PhysicsRequest& request)
        : m_inside(emptyBitmap(atlas.textureSize())) {
        TilesetMasks masks(request.snapshot, *atlas.sheet, layer.id, request.progress);
        for (int frame = 0; frame < atlas.sheet->frameCount(); ++frame) {
            const QRect place = atlas.placeOf(frame);
            const QRect area = atlas.sheet->frameArea(frame);
            const Stencil whole = masks.whole(frame);
            m_inside.draw(whole.within(area).bitmap, place.x(), place.y());
            if (whole.rect() != area) {
                m_overhanging.insert({place.y(), {place, whole.moved(place.topLeft())}});
            }
        }
    }

    /// The whole masks of the frames in this part of the texture, counted from its corner.
    Stencil of(const QRect& region) const {
        if (!QRect({}, sizeOf(m_inside)).contains(region)) {
            return {};
        }
        Stencil mask{m_inside.cropped(toCore(region)), region.topLeft()};
        for (auto each = m_overhanging.lower_bound(region.top());
             each != m_overhanging.end() && each->first <= region.bottom(); ++each) {
            if (region.contains(each->second.place)) {
                mask.unite(each->second.whole);
            }
        }
        return mask.moved(-region.topLeft());
    }

private:
    struct Overhang {
        QRect place;
        Stencil whole;
    };

    Bitmap m_inside;
    /// By the top of the frame's place.
    std::multimap<int, Overhang> m_overhanging;
};

/// Changes one physics layer from what `before` says to what `after` does.
class PolygonWriter {
public:
    PolygonWriter(SheetAtlas& atlas, const PhysicsSlot& before, PhysicsSlot& after)
        : m_atlas(atlas), m_before(before), m_after(after) {}

    void write(const TextureMasks& masks, const PhysicsRequest& request) {
        for (auto& entry : m_atlas.atlas.tiles()) {
            request.progress.stopIfCancelled();
            AtlasTile& tile = entry.second;
            const std::vector<QPolygon> outlines =
                simplePolygons(masks.of(m_atlas.atlas.regionOf(tile)), chosenMaxError(request.target));
            m_after.tiles += !outlines.empty() && tile.alternatives.contains(0) ? 1 : 0;
            for (auto& alternative : tile.alternatives) {
                write(tile, alternative.second, outlines);
            }
        }
    }

private:
    std::vector<AtlasPolygon> placed(const std::vector<QPolygon>& outlines, const QTransform& placing) const {
        std::vector<AtlasPolygon> polygons;
        for (const QPolygon& outline : outlines) {
            QPolygonF points = placing.map(QPolygonF(outline));
            if (placing.determinant() < 0) {
                std::ranges::reverse(points);
            }
            polygons.push_back({{"points", GodotValue::points(points)}});
        }
        return polygons;
    }

    /// Such as a one-way margin that was set in Godot. The flag itself follows the role when that changes.
    AtlasPolygon settingsFrom(const AtlasPolygon* old) const {
        AtlasPolygon settings = old != nullptr ? *old : AtlasPolygon();
        if (old == nullptr || m_before.isOneWay != m_after.isOneWay) {
            settings.erase("one_way");
            if (m_after.isOneWay) {
                settings["one_way"] = GodotValue::flag(true);
            }
        }
        return settings;
    }

    void write(const AtlasTile& tile, AtlasAlternative& alternative, const std::vector<QPolygon>& outlines) {
        std::vector<AtlasPolygon> wanted = placed(outlines, m_atlas.atlas.placingOf(tile, alternative));
        QSet<QString> wantedPoints;
        for (const AtlasPolygon& polygon : wanted) {
            wantedPoints.insert(pointsOf(polygon));
            m_atlas.writing.push_back(polygonFingerprint(m_after.name, tile, polygon));
        }
        // What has not changed keeps its place, since scripts may know polygons by their numbers.
        std::vector<AtlasPolygon> polygons;
        const AtlasPolygon* replaced = nullptr;
        for (const auto& numbered : alternative.polygons[m_after.index]) {
            const AtlasPolygon& old = numbered.second;
            if (wantedPoints.remove(pointsOf(old))) {
                polygons.push_back(settingsFrom(&old));
            } else if (m_atlas.written.contains(polygonFingerprint(m_before.name, tile, old))) {
                replaced = &old;
            } else {
                polygons.push_back(old);
            }
        }
        for (AtlasPolygon& polygon : wanted) {
            if (wantedPoints.contains(pointsOf(polygon))) {
                polygon.merge(settingsFrom(replaced));
                polygons.push_back(std::move(polygon));
            }
        }
        m_atlas.atlas.setPolygons(alternative, m_after.index, polygons);
    }

    SheetAtlas& m_atlas;
    const PhysicsSlot& m_before;
    PhysicsSlot& m_after;
};

GodotValue recordOf(const std::vector<PhysicsSlot>& written) {
    GodotValue record = GodotValue::list({});
    for (const PhysicsSlot& slot : written) {
        GodotValue& entry = record.items.emplace_back(GodotValue::table());
        entry.add("bits", GodotValue::number(static_cast<double>(slot.bits)));
        entry.add("index", GodotValue::number(slot.index));
        entry.add("name", GodotValue::text(slot.name));
        entry.add("one_way", GodotValue::flag(slot.isOneWay));
        entry.add("tiles", GodotValue::number(static_cast<double>(slot.tiles)));
    }
    return record;
}

} // namespace

GodotValue writePhysicsLayers(GodotDocument& tileset, AtlasMatch& match, const GodotValue& record,
                              const PhysicsRequest& request) {
    const Project& project = request.snapshot.project;
    GodotSection& resource = *tileset.find("resource");
    int count = countLayers(tileset, "physics_layer_");
    std::vector<PhysicsSlot> unused = findSlots(resource, count, match, record);
    std::vector<PhysicsSlot> written;
    for (const Layer* layer : request.layers) {
        auto found = std::ranges::find(unused, layer->name, &PhysicsSlot::name);
        if (found == unused.end() && !match.leavesEarlierWork) {
            // The layer may have been renamed.
            found = std::ranges::find_if(
                unused, [&](const PhysicsSlot& slot) { return project.layerNamed(slot.name) == nullptr; });
        }
        const bool isNew = found == unused.end();
        PhysicsSlot after{layer->name, isNew ? count++ : found->index,
                          godotLevelBitsOf(project, *layer, request.target), layer->role == Role::one_way};
        const PhysicsSlot before = isNew ? after : *found;
        // Bits that were changed in Godot stay.
        if (isNew || resource[bitsKeyOf(after.index)].toInteger() == before.bits) {
            resource.setBefore(sourceKeyStart, bitsKeyOf(after.index),
                               GodotValue::number(static_cast<double>(after.bits)));
        }
        if (!isNew) {
            unused.erase(found);
        }
        for (SheetAtlas& atlas : match.atlases) {
            PolygonWriter(atlas, before, after).write(TextureMasks(atlas, *layer, request), request);
        }
        written.push_back(after);
    }
    // A layer that is no longer exported is emptied. To remove it would renumber those after it.
    for (const PhysicsSlot& before : unused) {
        PhysicsSlot& after = written.emplace_back(before);
        after.tiles = 0;
        for (SheetAtlas& atlas : match.atlases) {
            PolygonWriter(atlas, before, after).write({}, request);
        }
    }
    return recordOf(written);
}

} // namespace hitmask::app
