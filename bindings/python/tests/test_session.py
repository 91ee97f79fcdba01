import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import blockade_gen as bg


def snapshot(session, puzzle):
    """The state as a trace has it."""
    state = session.state()
    if state["family"] == "traffic":
        return {"cars": [car["at"] for car in state["cars"]]}
    if state["family"] == "wire":
        return {"stock": state["stock"]}
    parts = zip(puzzle.get("circuit", {}).get("parts", []), state["parts"], strict=True)
    return {
        "first_blocks": [cells[0] for cells in state["pieces"]],
        "on": sorted(part["id"] for part, now in parts if now["on"]),
        "gems": sorted(state["gems"]),
        "broken": sorted(state["broken"]),
    }


def test_the_traces_replay(text):
    families = set()
    for trace in map(json.loads, text("traces.jsonl").splitlines()):
        family, puzzle = trace.get("family", "ice"), trace["puzzle"]
        families.add(family)
        for steps in (trace["steps"], trace.get("wander", [])):
            session = bg.Session({family: {"puzzle": puzzle}}, past_win=True)
            for step in steps:
                if step.get("illegal"):
                    with pytest.raises(bg.IllegalMoveError):
                        session.play(step["move"])
                    continue
                if "move" in step:
                    assert session.play(step["move"])
                expected = {"gems": [], "broken": [], **step, "on": sorted(step.get("on", []))}
                assert snapshot(session, puzzle).items() <= expected.items()
                assert session.is_won() == step["won"]
    assert families == {"ice", "traffic", "wire"}


def test_hints_win_and_can_be_undone_and_resumed(pack):
    for level in pack["levels"]:
        session = bg.Session(level)
        start, way = session.state(), session.way_to_win()
        assert (session.distance(), session.stars(), session.undo()) == (session.par(), None, [])
        assert not session.is_stuck()
        assert session.legal_moves()
        while hint := session.hint():
            events = session.play(hint)
        assert events[-1] == {"event": "won"}
        assert (session.stars(), session.moves(), len(session.history())) == (3, len(way), len(way))
        assert session.undo()
        resumed = bg.Session.resume(json.loads(json.dumps(session.save())))
        assert (resumed.level(), resumed.can_undo(), resumed.can_redo()) == (level, True, True)
        assert resumed.redo() == events
        assert resumed.reset()
        assert resumed.state() == start


def test_a_fall_comes_with_its_path():
    pieces = [{"blocks": [{"at": [0, 0], "kind": "wildcard"}]}]
    puzzle = {"board": ["..o"], "pieces": pieces, "plates": [{"at": [1, 0]}]}
    session = bg.Session({"ice": {"puzzle": puzzle}})
    with pytest.raises(bg.IllegalMoveError) as raised:
        session.play({"piece": 0, "dir": "right"})
    assert [event["event"] for event in raised.value.events] == ["slid", "fell"]
    assert (session.hint(), session.distance(), session.is_stuck()) == (None, None, True)


def test_misuse_is_an_error(pack):
    with bg.Session(pack["levels"][0], budget=1) as session, ThreadPoolExecutor(1) as other:
        for bad in (None, {"piece": -1, "dir": "up"}, {"take": [0, 0]}):
            with pytest.raises(bg.BadInputError):
                session.play(bad)
        with pytest.raises(bg.GaveUpError):
            session.hint()
        with pytest.raises(bg.BusyError):
            other.submit(session.state).result()
        other.submit(session.adopt).result()
        assert other.submit(session.moves).result() == 0
        with pytest.raises(bg.BusyError):
            session.state()
    with pytest.raises(bg.UsedUpError):
        session.state()
    session.close()
