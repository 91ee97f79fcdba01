# Loads a Blockade pack in JSON, for Godot 3. Copy this file into your project.
extends Reference

const FORMAT := 1
const DIRECTIONS := {
	"up": Vector2.UP, "right": Vector2.RIGHT, "down": Vector2.DOWN, "left": Vector2.LEFT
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


# The pack's levels, each with its `family` added. Empty, with an error logged, on failure.
static func load_levels(path: String) -> Array:
	var file := File.new()
	var pack = parse_json(file.get_as_text()) if file.open(path, File.READ) == OK else null
	if not pack is Dictionary or pack.get("format") != FORMAT:
		push_error("%s is not a Blockade pack of format %d" % [path, FORMAT])
		return []
	var levels := []
	for entry in pack.levels:
		var family: String = entry.keys()[0]
		entry[family]["family"] = family
		levels.append(entry[family])
	return levels


static func cell(at: Array) -> Vector2:
	return Vector2(at[0], at[1])


# One of the values of TILES, where an arrow is its direction. Outside the board is wall, or with
# open edges pit.
static func tile(puzzle: Dictionary, at: Vector2) -> String:
	var rows: Array = puzzle.board
	if Rect2(0, 0, rows[0].length(), rows.size()).has_point(at):
		return TILES[rows[int(at.y)][int(at.x)]]
	return "pit" if puzzle.get("open_edges", false) else "wall"


# Whether something can lie on the cell: whether it is neither wall nor pit.
static func is_floor(puzzle: Dictionary, at: Vector2) -> bool:
	return not tile(puzzle, at) in ["wall", "pit"]
