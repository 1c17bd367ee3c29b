## Exact polygons collide where the masks do, and tags arrive as custom data.
extends "trial.gd"


func run() -> void:
	var map := add_level("res://exact.tres")
	await expect_pixels_of("res://level.json", "the TileSet")

	var platform := map.get_cell_tile_data(Vector2i(10, 7))
	expect(platform.get_custom_data("class") == "platform", "a tile's class is custom data")
	expect(platform.get_custom_data("one_way") == true, "a property that is true is a bool")
	expect(map.get_cell_tile_data(Vector2i(0, 11)).get_custom_data("one_way") == false, "other tiles have false")
	map.free()

	root.add_child(load("res://exact-level.tscn").instantiate())
	await expect_pixels_of("res://level.json", "the level's scene")
	var sides := [Vector2i(-1, -500), Vector2i(42 * CELL, 20), Vector2i(20, -1), Vector2i(20, 15 * CELL)]
	expect(sides.map(bits_at) == [3, 3, 0, 0], "its solid sides are walls, and the others open")
