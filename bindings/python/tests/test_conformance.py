"""The cases of tests/data/api, which every binding runs."""

import json

import pytest

import blockade_gen as bg


def test_the_recipes_give_the_commands_bytes(text):
    for index, recipe in enumerate(json.loads(text("recipes.json"))):
        assert bg.write_pack(bg.generate(recipe)) == text(f"pack-{index}.ron")


def test_the_refusals(text):
    for case in json.loads(text("refusals.json")):
        call = bg.Session if case["call"] == "session" else getattr(bg, case["call"])
        with pytest.raises(bg.Error) as raised:
            call(case["with"])
        assert (raised.value.kind, raised.value.field) == (case["kind"], case.get("field"))
        assert case["says"] in str(raised.value)


def test_the_sessions(text):
    for game in map(json.loads, text("sessions.jsonl").splitlines()):
        session = bg.Session(bg.level_from_code(game["code"]))
        for case in game["calls"]:
            try:
                arguments = [case["with"]] if "with" in case else []
                got = {"gives": getattr(session, case["call"])(*arguments)}
            except bg.Error as error:
                got = {"fails": {"kind": error.kind, "message": error.message}}
            assert got.items() <= case.items()
