# Generated from schema/api.json by bindings/types/generate.py. Do not edit.
"""The shapes of the dicts and lists that Blockade takes and gives."""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict, final

# [x, y], from the top left.
Cell: TypeAlias = list[int]

# The way that a car lies, and so the way that it slides.
Axis: TypeAlias = Literal["horizontal", "vertical"]

# A fifth of the range of scores.
Band: TypeAlias = Literal["tutorial", "easy", "medium", "hard", "expert"]


BlockKind: TypeAlias = Literal["standard", "wildcard", "hollow", "lightweight"]

# The colour of a standard block, a plate or a switch.
Color: TypeAlias = Literal["red", "blue", "green", "yellow", "purple", "orange", "cyan", "pink"]


@final
class Block(TypedDict):
    """One cell of a piece."""

    at: Cell
    kind: BlockKind
    color: NotRequired[Color | None]


@final
class BrokeEvent(TypedDict):
    """Cracked floor became a pit."""

    event: Literal["broke"]
    at: Cell


@final
class Car(TypedDict):
    """A car, where it stands."""

    # Its top or left cell.
    at: Cell
    # How many cells it covers.
    length: int
    # The way that it lies.
    axis: Axis


CircuitPartKind: TypeAlias = Literal[
    "switch",
    "oscillator",
    "not",
    "and",
    "or",
    "xor",
    "flip_flop",
    "latch",
    "countdown",
    "door",
    "victory",
]


@final
class CircuitPart(TypedDict):
    """One part of a circuit."""

    id: str
    kind: CircuitPartKind
    at: NotRequired[Cell | None]
    color: NotRequired[Color | None]
    moves: NotRequired[int | None]
    off: NotRequired[int | None]
    on: NotRequired[int | None]
    powered: NotRequired[bool | None]


# One input of a part that has two.
Port: TypeAlias = Literal["a", "b", "s", "r"]

# A wire from one part's output to another's input.
CircuitWire = TypedDict(
    "CircuitWire",
    {
        # The id of the part whose output it carries.
        "from": str,
        # The id of the part that it feeds.
        "to": str,
        # Which input it feeds, where the part has two.
        "port": NotRequired[Port | None],
    },
)


@final
class Circuit(TypedDict):
    """Parts, and the wires between them."""

    # The parts, each with an id of its own.
    parts: NotRequired[list[CircuitPart]]
    # The wires. Any number may share an output or an input.
    wires: NotRequired[list[CircuitWire]]


# How a section's levels are spread over its target.
Curve: TypeAlias = Literal["ramp", "flat", "waves"]


@final
class Departure(TypedDict):
    """A stored level that a revision drops. It is never one of the designer's."""

    # Its number in the stored pack, from 1.
    number: int
    # Its name.
    name: str
    # Its id.
    id: str
    # Why it leaves, in words.
    reason: str


# One of the four directions, which also name the sides of a cell.
Dir: TypeAlias = Literal["up", "right", "down", "left"]


@final
class DoorEvent(TypedDict):
    """A door opened or shut."""

    event: Literal["door"]
    part: int
    open: bool


# The kinds of failure.
ErrorKind: TypeAlias = Literal[
    "bad_input",
    "bad_recipe",
    "illegal_move",
    "target_not_met",
    "cancelled",
    "unsolvable",
    "gave_up",
    "used_up",
    "busy",
    "internal",
]


@final
class SlidEvent(TypedDict):
    """The chosen piece or car slid `steps` cells."""

    event: Literal["slid"]
    piece: int
    dir: Dir
    steps: int


@final
class PushedEvent(TypedDict):
    """A light piece was pushed `steps` cells, once the chosen piece was `after` cells into its
    leg."""

    event: Literal["pushed"]
    piece: int
    dir: Dir
    steps: int
    after: int


@final
class GemEvent(TypedDict):
    """The chosen piece took a gem or painted a cell, `after` cells into its leg."""

    event: Literal["gem"]
    piece: int
    at: Cell
    after: int


@final
class TurnedEvent(TypedDict):
    """An arrow turned the chosen piece toward `dir`."""

    event: Literal["turned"]
    piece: int
    at: Cell
    dir: Dir


# The chosen piece went through a portal.
JumpedEvent = TypedDict(
    "JumpedEvent",
    {
        "event": Literal["jumped"],
        "piece": int,
        "from": Cell,
        "to": Cell,
    },
)


@final
class FellEvent(TypedDict):
    """A piece is over a pit, or off the board. Only the error of an illegal move has this."""

    event: Literal["fell"]
    piece: int


@final
class PlateEvent(TypedDict):
    """A plate gained or lost power."""

    event: Literal["plate"]
    plate: int
    on: bool


@final
class PartEvent(TypedDict):
    """A circuit part's output changed, or a door or victory block gained or lost power."""

    event: Literal["part"]
    part: int
    on: bool


@final
class WireEvent(TypedDict):
    """The output that a wire of an ice circuit starts from changed."""

    event: Literal["wire"]
    wire: int
    on: bool


# Moves were taken back, and a piece's first block or a car's top left cell is at `to` again.
ReturnedEvent = TypedDict(
    "ReturnedEvent",
    {
        "event": Literal["returned"],
        "piece": int,
        "from": Cell,
        "to": Cell,
    },
)


@final
class RestoredEvent(TypedDict):
    """Moves were taken back, and a gem is there again or a cell is unpainted."""

    event: Literal["restored"]
    at: Cell


@final
class MendedEvent(TypedDict):
    """Moves were taken back, and a pit is cracked floor again."""

    event: Literal["mended"]
    at: Cell


# A kind of part. Its openings depend on the way that it faces.
Part: TypeAlias = Literal["straight", "curve", "tee", "diode", "not", "and", "or"]


@final
class PlacedEvent(TypedDict):
    """A wire part went from the stock to the board."""

    event: Literal["placed"]
    at: Cell
    part: Part
    facing: Dir


@final
class RemovedEvent(TypedDict):
    """A wire part went back to the stock."""

    event: Literal["removed"]
    at: Cell
    part: Part
    facing: Dir


# What can go wrong in a wire circuit.
WireCause: TypeAlias = Literal[
    "off_board",
    "wall",
    "empty_cell",
    "shut_side",
    "into_source",
    "into_output",
    "ring",
    "mixed_currents",
    "feedback",
    "unfed_input",
    "no_receiver",
    "no_current",
    "wrong_current",
    "wrong_signal",
]


@final
class WireFault(TypedDict):
    """Why a wire circuit does not work."""

    # The cell to point the player at.
    at: Cell
    # What went wrong there.
    cause: WireCause
    # The same in English.
    message: str


@final
class RanEvent(TypedDict):
    """Current was run through the changed wiring, which works unless there is a `fault`. The state
    has the sparks."""

    event: Literal["ran"]
    fault: NotRequired[WireFault | None]


@final
class WonEvent(TypedDict):
    """The level is won."""

    event: Literal["won"]


# Something that happened, in the order in which a game would show it. Numbers of pieces, plates,
# parts and wires are indices into the puzzle's lists.
Event: TypeAlias = (
    SlidEvent
    | PushedEvent
    | GemEvent
    | TurnedEvent
    | JumpedEvent
    | FellEvent
    | BrokeEvent
    | PlateEvent
    | PartEvent
    | WireEvent
    | DoorEvent
    | ReturnedEvent
    | RestoredEvent
    | MendedEvent
    | PlacedEvent
    | RemovedEvent
    | RanEvent
    | WonEvent
)


@final
class Piece(TypedDict):
    """One block, or a cluster of edge-connected blocks that moves as one."""

    # Its blocks, where they start.
    blocks: list[Block]
    # Whether it is a box: a light piece that can be pushed, but that the player cannot pick.
    passive: NotRequired[bool]


@final
class Fence(TypedDict):
    """A thin wall on one side of a cell. It blocks both ways."""

    # The cell.
    at: Cell
    # Which of its sides.
    side: Dir


@final
class Plate(TypedDict):
    """A cell that is powered while a block of the right kind rests on it."""

    # Where it is.
    at: Cell
    # The colour that powers it; without one, any does.
    color: NotRequired[Color | None]


@final
class IcePuzzle(TypedDict):
    """The level itself."""

    # Rows of `.` ice, `#` wall, `:` rough floor, `o` pit, `x` cracked floor and arrows `^>v<`.
    board: list[str]
    # What the player moves.
    pieces: list[Piece]
    # Switches, doors and the logic between them.
    circuit: NotRequired[Circuit]
    # Thin walls between cells.
    fences: NotRequired[list[Fence]]
    # What must be collected in passing.
    gems: NotRequired[list[Cell]]
    # Whether everything outside the board is pit, not wall.
    open_edges: NotRequired[bool]
    # Whether every floor cell holds a gem.
    paint: NotRequired[bool]
    # What must be powered to win, along with any victory blocks.
    plates: NotRequired[list[Plate]]
    # Pairs of cells, each of which sends a lone block to the other.
    portals: NotRequired[list[list[Cell]]]


# How a level's measured difficulty compares with its score.
PlaytestVerdict: TypeAlias = Literal["harder", "easier", "as_rated", "too_few"]


@final
class Measured(TypedDict):
    """What a playtest showed of a level. It stands beside the rating, which it never changes."""

    # The difficulty on the score's scale. It may lie beyond 0 or 100.
    score: float
    # The lower end of its 90% interval.
    low: float
    # The upper end.
    high: float
    # How many plays it rests on.
    plays: int
    # How it compares with the rating's score.
    verdict: PlaytestVerdict


@final
class Rating(TypedDict):
    """How hard a level is."""

    # The proven optimum.
    moves: int
    # The difficulty, from 0 to 100.
    score: int
    # Whether the score rests on the optimum alone.
    estimated: NotRequired[bool]
    # The most moves that earn three stars, and two.
    stars: NotRequired[list[int] | None]


@final
class IceMove(TypedDict):
    """One slide of one piece."""

    # The index of the piece in `pieces`.
    piece: int
    # Which way it goes.
    dir: Dir


@final
class IceLevel(TypedDict):
    """A level with what is known about it. Only `puzzle` is required."""

    puzzle: IcePuzzle
    # How a variant differs from its original.
    changes: NotRequired[list[str]]
    # The section or campaign chapter that it belongs to.
    chapter: NotRequired[str]
    # Whether a person changed its puzzle, which has been proven afresh since.
    edited: NotRequired[bool]
    # A stable hash of the puzzle, on which to key saved progress.
    id: NotRequired[str | None]
    # How hard it was for people in a playtest.
    measured: NotRequired[Measured | None]
    # The mechanics that it has.
    mechanics: NotRequired[list[str]]
    # The game's own data.
    meta: NotRequired[Any | None]
    # What players call it.
    name: NotRequired[str]
    # Whether every command must leave it as and where it is.
    pinned: NotRequired[bool]
    # How hard it is.
    rating: NotRequired[Rating | None]
    # The serial number that the generator gave it, from 1.
    slot: NotRequired[int | None]
    # A shortest solution.
    solution: NotRequired[list[IceMove] | None]
    # The mechanic that it brings in.
    teaches: NotRequired[str | None]
    # What to tell the player before it.
    text: NotRequired[str]


@final
class TrafficPuzzle(TypedDict):
    """A valid traffic level."""

    # Floor and walls.
    board: list[str]
    # The cars; the first is the player's.
    cars: list[Car]
    # The edge that the player's car has to reach.
    exit: Dir


@final
class TrafficMove(TypedDict):
    """One car slid any distance along its lane."""

    # The car's index in `cars`.
    piece: int
    # The way that it goes.
    dir: Dir
    # How many cells it goes, 1 or more.
    steps: int


@final
class TrafficLevel(TypedDict):
    """A level with what is known about it. Only `puzzle` is required."""

    # The level itself.
    puzzle: TrafficPuzzle
    # How a variant differs from its original.
    changes: NotRequired[list[str]]
    # The section or campaign chapter that it belongs to.
    chapter: NotRequired[str]
    # Whether a person changed its puzzle, which has been proven afresh since.
    edited: NotRequired[bool]
    # A stable hash of the puzzle, on which to key saved progress.
    id: NotRequired[str | None]
    # How hard it was for people in a playtest.
    measured: NotRequired[Measured | None]
    # The mechanics that it has.
    mechanics: NotRequired[list[str]]
    # The game's own data.
    meta: NotRequired[Any | None]
    # What players call it.
    name: NotRequired[str]
    # Whether every command must leave it as and where it is.
    pinned: NotRequired[bool]
    # How hard it is.
    rating: NotRequired[Rating | None]
    # The serial number that the generator gave it, from 1.
    slot: NotRequired[int | None]
    # A shortest solution.
    solution: NotRequired[list[TrafficMove] | None]
    # The mechanic that it brings in.
    teaches: NotRequired[str | None]
    # What to tell the player before it.
    text: NotRequired[str]


@final
class Terminal(TypedDict):
    """A source or a receiver."""

    # The cell.
    at: Cell
    # The side of its one opening.
    facing: Dir
    # The type of current that it sends or wants, 1 to 3.
    current: int
    # The signal that it sends or wants.
    signal: str


# How many of each part there are.
Inventory = TypedDict(
    "Inventory",
    {
        "and": NotRequired[int],
        "curve": NotRequired[int],
        "diode": NotRequired[int],
        "not": NotRequired[int],
        "or": NotRequired[int],
        "straight": NotRequired[int],
        "tee": NotRequired[int],
    },
)


@final
class Placement(TypedDict):
    """One part on one cell: a move, or a fixed part of a level."""

    # The cell.
    at: Cell
    # The kind of part.
    part: Part
    # The way that it faces.
    facing: Dir


@final
class WirePuzzle(TypedDict):
    """The level itself."""

    # The floor and the obstacles.
    board: list[str]
    # Where current comes from.
    sources: list[Terminal]
    # Where it must go.
    receivers: list[Terminal]
    # Parts that the player may place.
    inventory: Inventory
    # Parts that the player cannot move.
    fixed: NotRequired[list[Placement]]


@final
class WireLevel(TypedDict):
    """A level with what is known about it. Only `puzzle` is required."""

    puzzle: WirePuzzle
    # How a variant differs from its original.
    changes: NotRequired[list[str]]
    # The section or campaign chapter that it belongs to.
    chapter: NotRequired[str]
    # Whether a person changed its puzzle, which has been proven afresh since.
    edited: NotRequired[bool]
    # A stable hash of the puzzle, on which to key saved progress.
    id: NotRequired[str | None]
    # How hard it was for people in a playtest.
    measured: NotRequired[Measured | None]
    # The mechanics that it has.
    mechanics: NotRequired[list[str]]
    # The game's own data.
    meta: NotRequired[Any | None]
    # What players call it.
    name: NotRequired[str]
    # Whether every command must leave it as and where it is.
    pinned: NotRequired[bool]
    # How hard it is.
    rating: NotRequired[Rating | None]
    # The serial number that the generator gave it, from 1.
    slot: NotRequired[int | None]
    # A shortest solution.
    solution: NotRequired[list[Placement] | None]
    # The mechanic that it brings in.
    teaches: NotRequired[str | None]
    # What to tell the player before it.
    text: NotRequired[str]


@final
class TaggedIceLevel(TypedDict):
    """Sliding blocks, plates, doors and circuits."""

    ice: IceLevel


@final
class TaggedTrafficLevel(TypedDict):
    """Rush Hour and Unblock Me."""

    traffic: TrafficLevel


@final
class TaggedWireLevel(TypedDict):
    """Lay a circuit from limited parts."""

    wire: WireLevel


# A level of any built-in family.
Level: TypeAlias = TaggedIceLevel | TaggedTrafficLevel | TaggedWireLevel


# Which kind of puzzle.
FamilyKind: TypeAlias = Literal["ice", "traffic", "wire", "custom"]

# A genre's rules and look. They are defaults, which a section's other fields override.
Genre: TypeAlias = Literal["blockade", "cave", "orbit", "gems", "paint", "lockout", "robots"]

# A kind of outline.
Shape: TypeAlias = Literal[
    "room", "rounded", "diamond", "pillars", "rooms", "track", "emblem", "irregular"
]


@final
class Sketch(TypedDict):
    """An ice board that a designer drew."""

    # A level's tiles, and `?` left to the generator, `S` a start, `E` a plate and `F` an exit.
    board: NotRequired[list[str]]
    fences: NotRequired[list[Fence]]
    gems: NotRequired[list[Cell]]
    open_edges: NotRequired[bool]
    paint: NotRequired[bool]
    portals: NotRequired[list[list[Cell]]]


# One run of levels with one family and one target: a whole pack, or one world of a game.
Section = TypedDict(
    "Section",
    {
        # Ice: whether levels may have dead ends.
        "allow_dead_ends": NotRequired[bool],
        # Walls that a designer drew, on which everything else is placed.
        "board": NotRequired[list[str] | None],
        # Whether to teach the allowed mechanics one at a time, then combine them.
        "campaign": NotRequired[bool],
        # Traffic: the lengths that cars may have; by default 2 and 3.
        "car_lengths": NotRequired[list[int]],
        # Ice: the colours that may appear. The plain game uses the first.
        "colors": NotRequired[list[Color]],
        # How many levels.
        "count": NotRequired[int],
        # How levels are spread over the target.
        "curve": NotRequired[Curve],
        # The scores that levels may have.
        "difficulty": NotRequired[str | int | None],
        # The most changes between the original and a variant.
        "edits": NotRequired[int],
        # How many good candidates each level is the best of.
        "effort": NotRequired[int],
        # Which kind of puzzle.
        "family": NotRequired[FamilyKind],
        # Ice: a genre's rules and look, as defaults that the other fields override.
        "game": NotRequired[Genre | None],
        # The optima that levels may have.
        "moves": NotRequired[str | int | None],
        # The chapter that its levels record. With the seed, it also decides what they are.
        "name": NotRequired[str],
        # What the game implements: levels use any of these and nothing else.
        "only": NotRequired[list[str] | None],
        # The options that an outside family declares.
        "options": NotRequired[Any],
        # A level of which to make variants, rather than new levels.
        "original": NotRequired[Level | None],
        # Ice: how many circuit parts, switches and doors included.
        "parts": NotRequired[str | int | None],
        # How many pieces (ice) or cars (traffic); by default it suits the target.
        "pieces": NotRequired[str | int | None],
        # Ice: how many plates.
        "plates": NotRequired[str | int | None],
        # Ice: the kinds of outline that boards may have; by default any.
        "shape": NotRequired[list[Shape]],
        # The board; by default it suits the target.
        "size": NotRequired[str | int | None],
        # Ice: the same with terrain, starts and plates, and with cells that are left to the
        # generator.
        "sketch": NotRequired[Sketch | None],
        # Mechanics to open with a lesson for, in this order. Those of earlier sections count as
        # known.
        "teach": NotRequired[list[str]],
        # Mechanics that every level has. Others appear only if these need them or `only` allows
        # them.
        "with": NotRequired[list[str] | None],
    },
)


@final
class Replacement(TypedDict):
    """The record of one replaced level."""

    # The level's slot.
    slot: int
    # The identity of the level that was rejected, which never comes back.
    rejected: str | int
    # Whether the new level had a target of its own, and so may lie outside its section's.
    aimed: NotRequired[bool]
    # Written by version 0.1.0, and only carried along.
    attempt: NotRequired[int | None]
    # Written by version 0.1.0, and only carried along.
    between: NotRequired[str | int | None]
    # The name that the new level was given, by which it is known to be the generator's.
    name: NotRequired[str]
    # The name of its section.
    section: NotRequired[str]


@final
class Recipe(TypedDict):
    """A seed, and everything else that shapes a pack."""

    # The runs of levels, in order.
    sections: list[Section]
    # The identities of levels that must not be repeated.
    excluded: NotRequired[list[str | int]]
    # The levels that were rejected and made anew, oldest first.
    replaced: NotRequired[list[Replacement]]
    # Any text.
    seed: NotRequired[str | int]


@final
class Pack(TypedDict):
    """Some levels in the order of play."""

    # The version of the stored form.
    format: int
    # The levels.
    levels: list[Level]
    # The version of the generator that made it.
    generator: NotRequired[int | None]
    # The game's own data.
    meta: NotRequired[Any | None]
    # How to fill what is missing from it.
    recipe: NotRequired[Recipe | None]


@final
class ErrorInfo(TypedDict):
    """Why a call failed."""

    # What a program can tell it by.
    kind: ErrorKind
    # What went wrong and where, for people.
    message: str
    # The path of an ice move that is illegal because it ends in a fall, for a game to show.
    events: NotRequired[list[Event]]
    # The field to change, if the fault lies in one, such as a recipe's `size`.
    field: NotRequired[str | None]
    # The levels that were finished when generation stopped short.
    partial: NotRequired[Pack | None]


@final
class PartState(TypedDict):
    """One part of an ice circuit."""

    # Whether its output is on; for a door or victory block, whether it is powered.
    on: bool
    # Whether it is a door that is open: powered, or stood on.
    open: bool
    # The moves left on a countdown, or until an oscillator flips.
    count: int


@final
class IceState(TypedDict):
    """Of an ice level."""

    family: Literal["ice"]
    # For each piece, the cells of its blocks.
    pieces: list[list[Cell]]
    # Whether each plate is powered.
    plates: list[bool]
    # The parts of the circuit.
    parts: list[PartState]
    # Whether each wire of the circuit is lit.
    wires: list[bool]
    # The gems that are left. With paint, these are the unpainted cells.
    gems: list[Cell]
    # With paint, the cells that are painted.
    painted: list[Cell]
    # The cracked cells that have become pits.
    broken: list[Cell]


@final
class LevelResult(TypedDict):
    """What people's plays say of one level."""

    # Its name.
    name: str
    # Its id.
    id: str | int
    # Its plays, with give-ups and retries.
    plays: int
    # How the measured difficulty compares with the score.
    verdict: PlaytestVerdict
    # How many people played it.
    players: int
    # How many of them won it by themselves.
    wins: int
    # How many of them took a hint.
    hinted: int
    # How many of them played no later level, leaving out those who won the last.
    quits: int
    # The upper end.
    high: NotRequired[float | None]
    # The lower end of a 90% interval around that.
    low: NotRequired[float | None]
    # Its difficulty on the score's scale, unless it has no plays or no score.
    measured: NotRequired[float | None]
    # Its rated score, unless no win can be found.
    score: NotRequired[int | None]
    # The time that the typical player of the whole test would take to win it.
    seconds: NotRequired[float | None]


@final
class Loaded(TypedDict):
    """What a file held."""

    # Its levels, all valid.
    pack: Pack
    # The text that was passed over, and where.
    warnings: list[str]


@final
class Take(TypedDict):
    """Returns a wire part that the player placed to the stock."""

    # The cell of the part.
    take: Cell


# A move as a solution has it, or the taking back of a wire part.
Move: TypeAlias = IceMove | TrafficMove | Placement | Take


@final
class Options(TypedDict):
    """How much a call may use."""

    # The work that solving, rating or verifying one level may do. A unit takes up to 32 bytes, and
    # the default is 60 million.
    budget: NotRequired[int | None]
    # The most threads that work on a pack, where there are threads. By default, one for each core.
    threads: NotRequired[int | None]


@final
class Playtest(TypedDict):
    """What people's plays say of a pack."""

    # The result of each level, in the pack's order.
    levels: list[LevelResult]
    # How many people played any of them.
    players: int
    # How many plays there were of them.
    plays: int
    # How many plays were of levels that the pack does not have.
    strays: int


@final
class Playtested(TypedDict):
    """What a playtest showed."""

    # The figures of each level, as the command's `--json` gives them.
    report: Playtest
    # The pack with those measurements stored in it, to reorder or revise.
    pack: Pack
    # The rows that were passed over, and where.
    warnings: list[str]


@final
class Progress(TypedDict):
    """How far generation has got."""

    # The levels made.
    done: int
    # The levels to make in all.
    total: int


# How a search for a win ended.
SearchStatus: TypeAlias = Literal["solved", "unsolvable", "gave_up"]


@final
class Rated(TypedDict):
    """What rating a level found. Only a solved level has figures, and only those of its family. One
    that the budget did not reach is null."""

    # The level's name.
    name: str
    # The hash of its puzzle.
    id: str
    # How the search ended.
    status: SearchStatus
    # The band of the score.
    band: NotRequired[Band | None]
    # Ice: whether the player can reach a position that cannot be won.
    dead_ends: NotRequired[bool | None]
    # Whether the score rests on the optimum alone.
    estimated: NotRequired[bool]
    # Traffic: the greatest optimum among them.
    hardest: NotRequired[int | None]
    # The proven optimum.
    moves: NotRequired[int | None]
    # Traffic: how many positions can be reached.
    positions: NotRequired[int | None]
    # Wire: how many routes win, exact up to 1,000.
    routes: NotRequired[int | None]
    # The difficulty, from 0 to 100.
    score: NotRequired[int | None]
    # The most moves that earn three stars, and two.
    stars: NotRequired[list[int] | None]
    # Whether every element matters.
    tight: NotRequired[bool | None]


@final
class Revision(TypedDict):
    """What to change in a pack. An empty one only fills what is missing."""

    # The scores of the replacements, in place of their sections' targets.
    difficulty: NotRequired[str | int | None]
    # Whether to make anew every level that is not the designer's.
    fresh: NotRequired[bool]
    # The optima of the replacements, in place of their sections' targets.
    moves: NotRequired[str | int | None]
    # A recipe in place of the pack's own.
    recipe: NotRequired[Recipe | None]
    # The levels to make anew, counted from 1.
    replace: NotRequired[list[str | int]]
    # Whether to do the same with each level that a playtest found harder or easier than its score.
    replace_missed: NotRequired[bool]


@final
class SessionOptions(TypedDict):
    """How a session plays."""

    # The work that a hint or a rating may do. A unit takes up to 32 bytes, and the default is 60
    # million.
    budget: NotRequired[int | None]
    # Whether play may go on after a win.
    past_win: NotRequired[bool]


@final
class SavedGame(TypedDict):
    """A game in progress, whole: it needs no pack to be resumed."""

    # The version of this form.
    format: int
    # The level being played.
    level: Level
    # How the session plays.
    options: SessionOptions
    # The moves that led to the present state.
    moves: list[Move]
    # The moves that were undone, in the order in which they would be redone.
    undone: list[Move]


@final
class Solved(TypedDict):
    """What solving a level found."""

    # The level's name.
    name: str
    # The hash of its puzzle.
    id: str
    # How the search ended.
    status: SearchStatus
    # When the search gave up, a number of moves that no win beats.
    at_least: NotRequired[int | None]
    # When solved, the fewest moves that win.
    moves: NotRequired[int | None]
    # When solved, a shortest win. When the search gave up, the shortest that it found, if any.
    solution: NotRequired[list[Move] | None]


# A spark crossing one cell border.
Spark = TypedDict(
    "Spark",
    {
        # The cell that it leaves.
        "from": Cell,
        # The side that it leaves by.
        "dir": Dir,
        # Its type of current, 1 to 3.
        "current": int,
        # What it carries.
        "signal": str,
    },
)


@final
class TrafficState(TypedDict):
    """Of a traffic level."""

    family: Literal["traffic"]
    # The cars, where they stand now. The first is the player's.
    cars: list[Car]


@final
class WireState(TypedDict):
    """Of a wire level."""

    family: Literal["wire"]
    # The player's parts, in the order in which they were placed.
    placed: list[Placement]
    # The parts that are left. One that has run out is not listed.
    stock: Inventory
    # The run of the current: for each beat, the sparks that move in it.
    sparks: list[list[Spark]]
    # Why the circuit does not work, unless it does.
    fault: NotRequired[WireFault | None]


# All that play can change. Lists of pieces, plates, parts, wires and cars are in the puzzle's
# order.
State: TypeAlias = IceState | TrafficState | WireState


@final
class Verdict(TypedDict):
    """What verifying a level found."""

    # The level's name.
    name: str
    # The hash of its puzzle.
    id: str
    # Whether it has no fault.
    ok: bool
    # Everything that is wrong with it, in words.
    faults: list[str]
