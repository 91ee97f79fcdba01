## Prints a line for each level of a pack: godot --headless -s list_levels.gd -- pack.json
extends SceneTree

const BlockadePack := preload("blockade_pack.gd")


func _init() -> void:
	var arguments := OS.get_cmdline_user_args()
	if arguments.size() != 1:
		push_error("name one pack, after --")
		quit(2)
		return
	var levels := BlockadePack.load_levels(arguments[0])
	for level in levels:
		var rows: Array = level["puzzle"]["board"]
		print("%s (%s), %d rows" % [level.get("name", "unnamed"), level["family"], rows.size()])
	quit(1 if levels.is_empty() else 0)
