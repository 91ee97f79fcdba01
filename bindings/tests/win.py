"""Plays a console game as a person would, by typing its own hints, until two levels are won.

Usage: win.py COMMAND...
"""

import subprocess
import sys

with subprocess.Popen(
    sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
) as game:

    def answer(line=None):
        """Types a line, and gives all that is printed up to the next prompt."""
        if line is not None:
            print(line, file=game.stdin, flush=True)
        shown = ""
        while not shown.endswith("\n> "):
            character = game.stdout.read(1)
            assert character, f"the game ended after:\n{shown}"
            shown += character
        return shown

    def hint():
        return answer("hint").splitlines()[0].removeprefix("Try: ")

    answer()
    start = answer("undo")
    assert "hint, undo or quit" in answer("?")
    assert answer("z9 up").endswith(start), "an illegal move changed the board"
    assert not answer(hint()).endswith(start), "a move changed nothing"
    assert answer("undo") == start
    for _ in range(2):
        assert any("Solved, with 3 of 3 stars" in answer(hint()) for _ in range(40))
    print("quit", file=game.stdin, flush=True)
    assert game.wait() == 0
