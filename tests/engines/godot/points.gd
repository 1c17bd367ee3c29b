## Exact polygons collide where the masks do, and tags arrive as custom data.
extends "trial.gd"


func run() -> void:
	var map := add_level("res://exact.tres")
	await physics_frame
	var level: Dictionary = read_json("res://level.json").maps[0]
	var wrong := 0
	var solid := [0, 0, 0, 0]
	for y in int(level.extent[3]):
		for x in int(level.extent[2]):
			var bits := bits_at(Vector2i(x, y))
			for layer in level.layers.size():
				var is_solid := is_solid_in(level.layers[layer], x, y)
				solid[layer] += int(is_solid)
				wrong += int(is_solid != (bits & bit_of(layer) != 0))
	expect(solid.min() > 0, "every layer has solid pixels: %s" % [solid])
	expect(wrong == 0, "%d wrong answers at %d pixels" % [wrong, level.extent[2] * level.extent[3]])

	var platform := map.get_cell_tile_data(Vector2i(10, 7))
	expect(platform.get_custom_data("class") == "platform", "a tile's class is custom data")
	expect(platform.get_custom_data("one_way") == true, "a property that is true is a bool")
	expect(map.get_cell_tile_data(Vector2i(0, 11)).get_custom_data("one_way") == false, "other tiles have false")


@warning_ignore("integer_division")
func is_solid_in(layer: Dictionary, x: int, y: int) -> bool:
	var column := x / CELL - int(layer.grid[0])
	var row := y / CELL - int(layer.grid[1])
	if not Rect2i(0, 0, layer.grid[2], layer.grid[3]).has_point(Vector2i(column, row)):
		return false
	var mask := int(layer.cells[row][column])
	return mask >= 0 and layer.masks[mask][y % CELL][x % CELL] == "#"
