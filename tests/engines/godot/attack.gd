## The fox's attack hits on the frames on which `hitmask test` says so, from every distance and facing both ways.
extends "trial.gd"

const DISTANCES := [10, 40]

var attack: Dictionary
var frames: Array


func run() -> void:
	var sheet: Dictionary = read_json("res://sample.json").sheets.filter(func(each): return each.name == "hero")[0]
	attack = sheet.animations.filter(func(each): return each.name == "attack")[0]
	frames = sheet.frames

	var duels := []
	for distance in range(DISTANCES[0], DISTANCES[1]):
		for facing in [1, -1]:
			var place := Vector2(0, 100 * duels.size())
			var fox := add_fox("res://exact.tscn", place, facing)
			var victim := add_fox("res://exact.tscn", place + Vector2(facing * distance, 0), facing)
			fox.get_node("AnimationPlayer").play("attack")
			duels.append({distance = distance, fox = fox, victim = victim.get_node("solid"), hits = []})

	var ticks := 0
	var start := 0.0
	for step in attack.frames.size():
		while ticks < (start + attack.durations[step] / 2) * 0.06:
			await physics_frame
			ticks += 1
		start += attack.durations[step]
		for duel in duels:
			duel.hits.append(duel.fox.get_node("sword").overlaps_area(duel.victim))
		expect_frame(duels[1].fox, attack.frames[step])

	var wrong := []
	var patterns := {}
	for index in range(0, duels.size(), 2):
		var wanted: Array = attack.frames.map(func(frame): return library_hits(frame, duels[index].distance))
		patterns[wanted] = true
		if duels[index].hits != wanted or duels[index + 1].hits != wanted:
			wrong.append([duels[index].distance, wanted, duels[index].hits, duels[index + 1].hits])
	expect(patterns.size() >= 3, "the distances tell the frames apart: %s" % [patterns.keys()])
	expect(wrong.is_empty(), "%d duels hit on the library's frames; wrong: %s" % [duels.size(), wrong])

	await expect_interruption_to_end_the_attack()
	await expect_manual_to_work()
	await expect_knight_to_work()


func add_fox(scene: String, place: Vector2, facing: int) -> Node2D:
	var fox: Node2D = load(scene).instantiate()
	fox.position = place
	fox.scale.x = facing
	root.add_child(fox)
	return fox


func library_hits(frame: int, distance: int) -> bool:
	var output := []
	OS.execute(OS.get_environment("HITMASK"), ["test", "sample.hitmask", str(frame), "0", "--sheet", "hero",
			"--layer", "sword", "--layer-b", "solid", "--at", "%d,0" % distance, "--json"], output)
	return JSON.parse_string(output[0]).hit


## `fox` faces left.
func expect_frame(fox: Node2D, frame: int) -> void:
	var facts: Dictionary = frames[frame]
	var pivot := Vector2(facts.pivot[0], facts.pivot[1])
	var sprite: Sprite2D = fox.get_node("Sprite2D")
	var is_right := sprite.region_rect == Rect2(24 * frame, 0, 24, 24) and sprite.get_rect().position == -pivot
	var tip: Marker2D = fox.get_node("tip")
	is_right = is_right and tip.visible == facts.has("points")
	if tip.visible:
		var from_pivot := Vector2(facts.points.tip[0], facts.points.tip[1]) - pivot
		is_right = is_right and tip.global_position.is_equal_approx(fox.position + from_pivot * Vector2(-1, 1))
	expect(is_right, "frame %d has its picture and its point" % frame)


func wait(ticks: int) -> void:
	for tick in ticks:
		await physics_frame


func expect_interruption_to_end_the_attack() -> void:
	var fox := add_fox("res://fox.tscn", Vector2(0, -100), 1)
	var live_parts := func(): return fox.get_node("sword").get_children().filter(func(part): return not part.disabled)
	fox.get_node("AnimationPlayer").play("attack")
	await wait(20)
	expect(live_parts.call().any(func(part): return part.get("shape") is CapsuleShape2D), "the thrust is a capsule")
	fox.get_node("AnimationPlayer").play("walk")
	await wait(2)
	expect(live_parts.call().is_empty(), "another animation switches the sword off")
	var most := 0
	for each in ["attack", "idle", "walk", "attack", "walk", "idle"]:
		fox.get_node("AnimationPlayer").play(each)
		for tick in 25:
			await physics_frame
			var live := fox.get_node("solid").get_children().filter(func(part): return not part.disabled)
			most = maxi(most, live.size()) if not live.is_empty() else 99
	expect(most == 1, "through any change of animation, one frame's polygon is on")


func expect_manual_to_work() -> void:
	var player := CharacterBody2D.new()
	player.set_script(load("res://player.gd"))
	player.position = Vector2(0, -200)
	player.add_child(load("res://fox.tscn").instantiate())
	root.add_child(player)
	var still := add_fox("res://fox.tscn", player.position + Vector2(-20, 0), 1)
	var walking := add_fox("res://fox.tscn", player.position + Vector2(-18, 0), 1)
	walking.get_node("AnimationPlayer").play("walk")
	add_fox("res://fox.tscn", player.position + Vector2(24, 0), 1)
	var struck := []
	player.struck.connect(struck.append)
	for swing in [1, 2]:
		# A key that is held asks again and again.
		for tick in 30:
			player.attack(-1)
			await physics_frame
		await wait(60)
		expect([struck.count(still), struck.count(walking), struck.size()] == [swing, swing, 2 * swing],
				"swing %d of the manual's player strikes each fox that it turns to exactly once" % swing)


## The scene whose text the ordinary tests pin.
func expect_knight_to_work() -> void:
	var knight := add_fox("res://knight.tscn", Vector2(0, -300), 1)
	var legs: CollisionShape2D = knight.get_node("hurt/legs")
	expect((legs.transform * legs.shape.get_rect()).grow(0.01).is_equal_approx(Rect2(-2, 0, 2, 2)), "a box has its own size")
	var state := func(): return [knight.get_node("attack/blade").disabled, knight.get_node("tip").visible]
	knight.get_node("AnimationPlayer").play("strike")
	await wait(20)
	expect(state.call() == [false, true], "the knight's strike ends with its blade and point")
	knight.get_node("AnimationPlayer").play("idle")
	await wait(2)
	expect(state.call() == [true, false], "they go when another animation follows")
