## Loads a Blockade pack in JSON, for Godot 4. Copy this file into your project.
extends RefCounted

const FORMAT := 1
const DIRECTIONS := {
	"up": Vector2i.UP, "right": Vector2i.RIGHT, "down": Vector2i.DOWN, "left": Vector2i.LEFT
}
const TILES := {
	".": "floor",
	"#": "wall",
	":": "rough",
	"o": "pit",
	"x": "cracked",
	"^": "up",
	">": "right",
	"v": "down",
	"<": "left",
}


## The pack's levels, each with its `family` added. Empty, with an error logged, on failure.
static func load_levels(path: String) -> Array[Dictionary]:
	var levels: Array[Dictionary] = []
	if not FileAccess.file_exists(path):
		push_error("%s is missing; an export needs the filter *.json" % path)
		return levels
	var pack: Variant = JSON.parse_string(FileAccess.get_file_as_string(path))
	if not (pack is Dictionary and pack.get("format") is float and pack["format"] == FORMAT):
		push_error("%s is not a Blockade pack of format %d" % [path, FORMAT])
		return levels
	for entry: Dictionary in pack["levels"]:
		var family: String = entry.keys()[0]
		var level: Dictionary = entry[family]
		level["family"] = family
		levels.append(level)
	return levels


## A pack's `[x, y]`, whose numbers Godot reads as floats.
static func cell(at: Array) -> Vector2i:
	return Vector2i(int(at[0]), int(at[1]))


## One of the values of TILES, where an arrow is its direction. Outside the board is wall, or with
## open edges pit.
static func tile(puzzle: Dictionary, at: Vector2i) -> String:
	var rows: Array = puzzle["board"]
	var first_row: String = rows[0]
	if Rect2i(0, 0, first_row.length(), rows.size()).has_point(at):
		return TILES[rows[at.y][at.x]]
	return "pit" if puzzle.get("open_edges", false) else "wall"


## Whether something can lie on the cell: whether it is neither wall nor pit.
static func is_floor(puzzle: Dictionary, at: Vector2i) -> bool:
	return tile(puzzle, at) not in ["wall", "pit"]
