#include "formats/export/godot/godot_level.hpp"

#include "formats/export/existing_file.hpp"
#include "formats/export/godot/scene_nodes.hpp"
#include "formats/export/godot/scene_seal.hpp"
#include "model/masks/map_baking.hpp"
#include "model/polygons/map_outlines.hpp"
#include "model/polygons/pieces.hpp"

namespace hitmask::app {
namespace {

/// A solid side of a map, which is solid without end.
struct LevelWall {
    const char* name;
    Side side;
    QPointF middle;
    QPointF inwards;
};

std::vector<LevelWall> wallsAround(const Map& map) {
    const QRectF extent = toQt(map.extent());
    const QPointF middle = extent.center();
    const Sides sides = map.sides();
    std::vector<LevelWall> walls = {{"left", sides.left, {extent.left(), middle.y()}, {1, 0}},
                                    {"top", sides.top, {middle.x(), extent.top()}, {0, 1}},
                                    {"right", sides.right, {extent.right(), middle.y()}, {-1, 0}},
                                    {"bottom", sides.bottom, {middle.x(), extent.bottom()}, {0, -1}}};
    std::erase_if(walls, [](const LevelWall& wall) { return wall.side != Side::solid; });
    return walls;
}

} // namespace

std::vector<FileData> renderGodotLevel(const Snapshot& snapshot, const ExportTarget& target,
                                       const Progress& progress) {
    const TileMap& map = chosenMap(snapshot, target);
    GodotDocument scene(target.path, "gd_scene");
    SceneNodes nodes(scene, map.name);
    for (const Layer* layer : chosenLayersOrAll(snapshot, target)) {
        const Map baked = orThrow(bakeMap(snapshot, map, layer->id, progress));
        // They are cut only between the outlines' own corners, so flat ground has no seam.
        const std::vector<QPolygon> polygons =
            simplePolygons(mergedOutlines(baked, chosenMaxError(target), progress));
        const std::vector<LevelWall> walls = wallsAround(baked);
        if (polygons.empty() && walls.empty() && levelLayersOption.valueIn(target).isEmpty()) {
            continue;
        }
        GodotSection& body = nodes.add(layer->name, stopsBodies(*layer) ? "StaticBody2D" : "Area2D");
        body.set("collision_layer",
                 GodotValue::number(static_cast<double>(godotLevelBitsOf(snapshot.project, *layer, target))));
        const QString parent = body.attribute("name").word;
        for (const QPolygon& polygon : polygons) {
            GodotSection& node = nodes.add("polygon", "CollisionPolygon2D", parent);
            node.set("polygon", GodotValue::points(polygon));
            if (layer->role == Role::one_way) {
                node.set("one_way_collision", GodotValue::flag(true));
            }
        }
        for (const LevelWall& wall : walls) {
            GodotSection& shape = scene.addSubResource("WorldBoundaryShape2D");
            shape.set("normal", GodotValue::vector(wall.inwards));
            GodotSection& node = nodes.add(wall.name, "CollisionShape2D", parent);
            node.set("position", GodotValue::vector(wall.middle));
            node.set("shape", referenceTo(shape));
        }
    }
    return {{target.path, sealedScene(scene, existingFile(target.path))}};
}

std::vector<Error> godotLevelDoubts(const Snapshot& snapshot, const ExportTarget& target,
                                    const Progress& progress) {
    const TileMap& map = chosenMap(snapshot, target);
    std::vector<Error> doubts;
    if (std::ranges::count(map.sides, HM_SIDE_WRAP) > 0) {
        doubts.push_back({target.path,
                          QObject::tr("The sides of \"%1\" that wrap are open in Godot.").arg(map.name),
                          QObject::tr("Have the game move a body that leaves to the other side.")});
    }
    if (std::ranges::all_of(chosenLayersOrAll(snapshot, target), [&](const Layer* layer) {
            return toQt(orThrow(bakeMap(snapshot, map, layer->id, progress)).bounds()).isEmpty();
        })) {
        doubts.push_back(
            {target.path,
             QObject::tr("Nothing in \"%1\" collides on the layers that it holds.").arg(map.name),
             QObject::tr("Choose the map's collision layers, in the editor or with --propose.")});
    }
    return doubts;
}

} // namespace hitmask::app
