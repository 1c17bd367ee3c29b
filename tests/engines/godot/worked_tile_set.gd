## After `work_on_tile_set.gd` and an export of exact polygons, the work is still there.
extends "trial.gd"


func run() -> void:
	var map := add_tile_map("res://worked.tres")
	var atlas: TileSetAtlasSource = map.tile_set.get_source(0)
	var ground := atlas.get_tile_data(cell_of(1), 0)
	expect(map.tile_set.get_physics_layers_count() == 5, "no physics layer was added")
	expect(ground.terrain == 0 and ground.get_terrain_peering_bit(TileSet.CELL_NEIGHBOR_RIGHT_SIDE) == 0, "terrain stays")
	expect(ground.get_custom_data("sound") == "thud" and ground.get_custom_data("class") == "lawn", "custom data stays")
	expect(ground.get_collision_polygons_count(0) == 1 and ground.get_collision_polygons_count(1) == 2, "polygons stay")
	var platform := atlas.get_tile_data(cell_of(20), 0)
	expect(platform.get_collision_polygons_count(2) == 1 and platform.get_collision_polygon_points(2, 0).size() == 8,
			"Hitmask's polygons are replaced")
	expect(platform.is_collision_polygon_one_way(2, 0) and platform.get_collision_polygon_one_way_margin(2, 0) == 3,
			"their settings stay")

	# Godot itself turns the polygons of a tile that is flipped in the map.
	for flips in 8:
		var in_map := (flips & 1) * TileSetAtlasSource.TRANSFORM_FLIP_H
		in_map |= (flips >> 1 & 1) * TileSetAtlasSource.TRANSFORM_FLIP_V
		in_map |= (flips >> 2) * TileSetAtlasSource.TRANSFORM_TRANSPOSE
		map.set_cell(Vector2i(2 * flips, 0), 0, cell_of(6), flips)
		map.set_cell(Vector2i(2 * flips, 2), 0, cell_of(6), in_map)
	map.update_internals()
	await physics_frame
	var wrong := 0
	var solid := 0
	for y in CELL:
		for x in 16 * CELL:
			solid += int(bits_at(Vector2i(x, y)) != 0)
			wrong += int(bits_at(Vector2i(x, y)) != bits_at(Vector2i(x, y + 2 * CELL)))
	var mask: Array = read_json("res://level.json").sheets[0].frames[6].masks[0]
	expect(wrong == 0 and solid == 8 * "".join(mask).count("#"), "flipped alternatives have flipped polygons")
	expect(atlas.get_tile_data(cell_of(6), 7).get_custom_data("class") == "slope", "and their tile's tags")
	expect(ResourceSaver.save(map.tile_set) == OK, "Godot saves it again")
