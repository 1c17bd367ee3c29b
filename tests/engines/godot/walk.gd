## A box crosses the sample's hill, and uses the platform above it.
extends "trial.gd"

const GROUND := 11.0 * CELL
const HILLTOP := 9.0 * CELL
const PLATFORM := 7.0 * CELL

var body: CharacterBody2D
var highest := INF


func run() -> void:
	add_level("res://level.tres")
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
