## What the checks share. Each overrides `run`, and Godot's exit status says whether all that it expected held.
extends SceneTree

const CELL := 16

var failures := 0


func _initialize() -> void:
	await physics_frame
	@warning_ignore("redundant_await")
	await run()
	quit(1 if failures > 0 else 0)


func run() -> void:
	pass


func expect(holds: bool, what: String) -> void:
	print("  ", "ok    " if holds else "FAILED", " ", what)
	failures += 0 if holds else 1


func read_json(path: String) -> Dictionary:
	return JSON.parse_string(FileAccess.get_file_as_string(path))


## A frame of the sample's tileset.
func cell_of(frame: int) -> Vector2i:
	@warning_ignore("integer_division")
	return Vector2i(frame % 8, frame / 8)


func add_tile_map(tile_set: String) -> TileMapLayer:
	var map := TileMapLayer.new()
	map.tile_set = load(tile_set)
	root.add_child(map)
	return map


## The sample level's terrain, as its Tiled map has it.
func add_level(tile_set: String) -> TileMapLayer:
	var map := add_tile_map(tile_set)
	var terrain := FileAccess.get_file_as_string("res://level.tmx").get_slice('name="Terrain"', 1)
	var rows := terrain.get_slice('"csv">', 1).get_slice("<", 0).split("\n", false)
	for y in rows.size():
		var numbers := rows[y].split(",", false)
		for x in numbers.size():
			if int(numbers[x]) > 0:
				map.set_cell(Vector2i(x, y), 0, cell_of(int(numbers[x]) - 1))
	map.update_internals()
	return map


## The collision bits of all the bodies and areas in a pixel. It asks a little off the centre, through which
## the cuts between Godot's convex pieces may run.
func bits_at(pixel: Vector2i) -> int:
	var query := PhysicsPointQueryParameters2D.new()
	query.position = Vector2(pixel) + Vector2(0.47, 0.541)
	query.collide_with_areas = true
	var bits := 0
	for hit in root.world_2d.direct_space_state.intersect_point(query):
		bits |= hit.collider.collision_layer if hit.collider is Area2D else PhysicsServer2D.body_get_collision_layer(hit.rid)
	return bits


## The bit value that the manual gives for a layer of the project.
func bit_of(layer: int) -> int:
	return 2 << layer


## Each pixel of the first map in a JSON export is on the layers that its masks say.
func expect_pixels_of(json: String, what: String) -> void:
	await physics_frame
	var level: Dictionary = read_json(json).maps[0]
	var wrong := 0
	var solid: Array = level.layers.map(func(_layer): return 0)
	for y in int(level.extent[3]):
		for x in int(level.extent[2]):
			var bits := bits_at(Vector2i(x, y))
			for layer in level.layers.size():
				var is_solid := is_solid_in(level.layers[layer], x, y)
				solid[layer] += int(is_solid)
				wrong += int(is_solid != (bits & bit_of(layer) != 0))
	expect(solid.min() > 0, "every layer has solid pixels: %s" % [solid])
	expect(wrong == 0, "%s: %d wrong answers at %d pixels" % [what, wrong, level.extent[2] * level.extent[3]])


@warning_ignore("integer_division")
func is_solid_in(layer: Dictionary, x: int, y: int) -> bool:
	var column := x / CELL - int(layer.grid[0])
	var row := y / CELL - int(layer.grid[1])
	if not Rect2i(0, 0, layer.grid[2], layer.grid[3]).has_point(Vector2i(column, row)):
		return false
	var mask := int(layer.cells[row][column])
	return mask >= 0 and layer.masks[mask][y % CELL][x % CELL] == "#"
