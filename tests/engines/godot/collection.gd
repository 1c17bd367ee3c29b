## Tiles of different sizes stand where Tiled's map has them.
extends "trial.gd"


func run() -> void:
	var map := add_tile_map("res://collection.tres")
	map.set_cell(Vector2i(1, 3), 0, Vector2i(0, 0))
	map.set_cell(Vector2i(4, 9), 0, Vector2i(1, 0))
	map.update_internals()
	await expect_pixels_of("res://collection.json", "a collection's tiles")
