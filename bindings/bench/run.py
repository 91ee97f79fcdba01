"""Prints each binding's speed beside Rust's. `.ci/bindings bench` builds the programs and runs it.

Usage: run.py NAME=COMMAND..., with Rust's first.

Each program takes a recipe, and prints four numbers: the CPU microseconds to make its pack on one
thread, once warm; to play 20 levels' solutions 200 times, resets included; to do that with a hint
before each move; and the number of moves. The programs take turns, and the medians are printed.
"""

import json
import subprocess
import sys
from statistics import median

ROUNDS = 7
SECTIONS: dict[str, dict[str, object]] = {
    "ice": {"count": 30, "moves": "12..20", "size": "6x6", "with": ["door"]},
    "traffic": {"count": 20, "moves": "12..20"},
    "plain wire": {"count": 400, "moves": "10..14", "size": "7x7", "with": []},
    "wire": {"count": 100, "moves": "12..18", "size": "7x7", "with": ["and", "not", "tee"]},
}


def measure(command: str, recipe: object) -> tuple[float, float, float]:
    printed = subprocess.check_output([*command.split(), json.dumps(recipe)])
    generation, plain, hinted, moves = map(float, printed.split())
    return generation, plain / moves, (hinted - plain) / moves


programs = dict(argument.split("=", 1) for argument in sys.argv[1:])
print("| levels | from | generation | against Rust | a move | a later hint |")
print("|---|---|---|---|---|---|")
for levels, section in SECTIONS.items():
    family = levels.split()[-1]
    recipe = {"seed": 1, "sections": [{"family": family, "curve": "flat", "effort": 1, **section}]}
    rounds = [[measure(command, recipe) for command in programs.values()] for _ in range(ROUNDS)]
    for index, name in enumerate(programs):
        generation, move, hint = map(median, zip(*(it[index] for it in rounds), strict=True))
        ratio = median(it[index][0] / it[0][0] for it in rounds)
        figures = f"{generation / 1000:.0f} ms | {ratio:.2f} | {move:.1f} µs | {hint:.1f} µs"
        print(f"| {levels} | {name} | {figures} |", flush=True)
