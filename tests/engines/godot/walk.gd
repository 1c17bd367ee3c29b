## A box crosses the sample's hill, and uses the platform above it: on tiles, and on the level's scene.
extends "trial.gd"

const GROUND := 11.0 * CELL
const HILLTOP := 9.0 * CELL
const PLATFORM := 7.0 * CELL

var body: CharacterBody2D
var highest := INF


func run() -> void:
	var tiles := add_level("res://level.tres")
	await play()
	tiles.free()
	root.add_child(load("res://level-collision.tscn").instantiate())
	await play()
	await expect_manual_to_work()


func expect_manual_to_work() -> void:
	body = CharacterBody2D.new()
	body.set_script(load("res://player.gd"))
	body.add_child(load("res://fox.tscn").instantiate())
	body.position = Vector2(2 * CELL, GROUND - 20)
	root.add_child(body)
	await wait(30)
	expect(stands_on(GROUND) and not body.is_hurt() and not body.can_climb(), "the manual's player stands on its box")
	await walk_to(-CELL)
	expect(absf(body.position.x - 5) < 0.5, "the level's side stops it")
	body.position = Vector2(21 * CELL, GROUND)
	await wait(30)
	expect(body.is_hurt() and not body.can_climb(), "the spikes hurt it")
	body.position = Vector2(30.5 * CELL, GROUND - 1)
	await wait(30)
	expect(body.can_climb() and not body.is_hurt(), "it finds the ladder")


func play() -> void:
	body = CharacterBody2D.new()
	body.floor_max_angle = deg_to_rad(46)
	var box := CollisionShape2D.new()
	box.shape = RectangleShape2D.new()
	box.shape.size = Vector2(10, 20)
	box.position.y = -10
	body.add_child(box)
	root.add_child(body)

	body.position = Vector2(3 * CELL, GROUND - 1)
	for goal: float in [16.0 * CELL, 3.0 * CELL]:
		highest = INF
		var ticks := await walk_to(goal)
		expect(ticks < 300 and stands_on(GROUND), "it walks to x = %d in %d ticks" % [goal, ticks])
		expect(absf(highest - HILLTOP) < 1, "its way leads over the hilltop")

	await walk_to(10.5 * CELL)
	highest = INF
	body.velocity.y = -300
	await wait(90)
	expect(highest < PLATFORM - 4 and stands_on(PLATFORM), "it jumps up through the platform, and lands on it")
	body.collision_mask = bit_of(0)
	await wait(60)
	expect(stands_on(HILLTOP), "it drops through when it meets only the solid layer")
	body.free()


func stands_on(height: float) -> bool:
	return body.is_on_floor() and absf(body.position.y - height) < 0.5


func tick(speed: float) -> void:
	await physics_frame
	body.velocity = Vector2(speed, body.velocity.y + 900.0 / 60)
	body.move_and_slide()
	highest = minf(highest, body.position.y)


func wait(ticks: int) -> void:
	for each in ticks:
		await tick(0)


func walk_to(goal: float) -> int:
	var ticks := 0
	while absf(body.position.x - goal) > 1 and ticks < 600:
		await tick(signf(goal - body.position.x) * 80)
		ticks += 1
	return ticks
