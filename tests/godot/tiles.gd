# Checks the Godot 3 loader's tiles. `.ci/readers` runs it beside blockade_pack.gd.
extends SceneTree

const BlockadePack := preload("blockade_pack.gd")


func _init() -> void:
	var puzzle := {"board": [".#:ox^>v<"]}
	var tiles := []
	var floors := []
	for x in 10:
		tiles.append(BlockadePack.tile(puzzle, Vector2(x, 0)))
		if BlockadePack.is_floor(puzzle, Vector2(x, 0)):
			floors.append(x)
	puzzle["open_edges"] = true
	tiles.append(BlockadePack.tile(puzzle, Vector2(0, -1)))
	var expected := "floor wall rough pit cracked up right down left wall pit"
	var is_right := PoolStringArray(tiles).join(" ") == expected and floors == [0, 2, 4, 5, 6, 7, 8]
	OS.exit_code = 0 if is_right else 1
	quit()
