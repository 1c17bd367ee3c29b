## Saves the exported scenes as Godot's editor does when they were only looked at.
extends "trial.gd"


func run() -> void:
	for path in ["res://fox.tscn", "res://level-collision.tscn"]:
		var node: Node = load(path).instantiate(PackedScene.GEN_EDIT_STATE_MAIN)
		var scene := PackedScene.new()
		expect(scene.pack(node) == OK and ResourceSaver.save(scene, path) == OK, "Godot saves " + path)
		node.free()
