"""The Python side of run.py, which says what is measured."""

import json
import sys
from time import process_time

import blockade_gen

REPEATS = 200

recipe = json.loads(sys.argv[1])
blockade_gen.generate(recipe, threads=1)
start = process_time()
pack = blockade_gen.generate(recipe, threads=1)
generation = process_time() - start

spent, moves = [0.0, 0.0], 0
for level in pack["levels"][:20]:
    session = blockade_gen.Session(level)
    way = session.way_to_win() or []
    moves += len(way) * REPEATS
    for hinted in (False, True):
        start = process_time()
        for _ in range(REPEATS):
            session.reset()
            for move in way:
                if hinted:
                    session.hint()
                session.play(move)
        spent[hinted] += process_time() - start
print(generation * 1e6, spent[0] * 1e6, spent[1] * 1e6, moves)
