# Prints a line for each level of a pack: godot3-server -s list_levels.gd pack.json
extends SceneTree

const BlockadePack := preload("blockade_pack.gd")


func _init() -> void:
	var arguments := OS.get_cmdline_args()
	var levels: Array = BlockadePack.load_levels(arguments[arguments.size() - 1])
	for level in levels:
		var start: Vector2 = BlockadePack.cell(_first_thing(level).at)
		var on_floor: bool = BlockadePack.is_floor(level.puzzle, start)
		print("%s,%s,%d,%s,%s" % [level.id, level.name, level.rating.moves, level.family, on_floor])
	OS.exit_code = 1 if levels.empty() else 0
	quit()


func _first_thing(level: Dictionary) -> Dictionary:
	match level.family:
		"ice":
			return level.puzzle.pieces[0].blocks[0]
		"traffic":
			return level.puzzle.cars[0]
	return level.puzzle.sources[0]
