## Saves the exported scene as Godot's editor does when it was only looked at.
extends "trial.gd"


func run() -> void:
	var fox: Node = load("res://fox.tscn").instantiate(PackedScene.GEN_EDIT_STATE_MAIN)
	var scene := PackedScene.new()
	expect(scene.pack(fox) == OK and ResourceSaver.save(scene, "res://fox.tscn") == OK, "Godot saves the scene")
	fox.free()
