## Does to an exported TileSet what its user would in Godot's editor, and saves it.
extends "trial.gd"


func run() -> void:
	var tile_set: TileSet = load("res://worked.tres")
	var atlas: TileSetAtlasSource = tile_set.get_source(0)
	tile_set.add_terrain_set()
	tile_set.add_terrain(0)
	tile_set.set_terrain_name(0, 0, "Grass")
	# Layers in front of Hitmask's renumber them.
	tile_set.add_physics_layer(0)
	tile_set.set_physics_layer_collision_layer(0, 1 << 20)
	tile_set.add_custom_data_layer(0)
	tile_set.set_custom_data_layer_name(0, "sound")
	tile_set.set_custom_data_layer_type(0, TYPE_STRING)

	var ground := atlas.get_tile_data(cell_of(1), 0)
	ground.terrain_set = 0
	ground.terrain = 0
	ground.set_terrain_peering_bit(TileSet.CELL_NEIGHBOR_RIGHT_SIDE, 0)
	ground.set_custom_data_by_layer_id(0, "thud")
	ground.set_custom_data_by_layer_id(1, "lawn")
	ground.add_collision_polygon(0)
	ground.set_collision_polygon_points(0, 0, ground.get_collision_polygon_points(1, 0))
	ground.add_collision_polygon(1)
	ground.set_collision_polygon_points(1, 1, [Vector2(0, -12), Vector2(2, -8), Vector2(-2, -8)])
	atlas.get_tile_data(cell_of(20), 0).set_collision_polygon_one_way_margin(2, 0, 3)

	for flips in range(1, 8):
		var slope := atlas.get_tile_data(cell_of(6), atlas.create_alternative_tile(cell_of(6), flips))
		slope.flip_h = flips & 1 != 0
		slope.flip_v = flips & 2 != 0
		slope.transpose = flips & 4 != 0
	expect(ResourceSaver.save(tile_set) == OK, "Godot saves a TileSet that was worked on")
