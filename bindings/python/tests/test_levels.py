import itertools
import json
import pickle
import signal
import threading
import typing

import pytest

import blockade_gen as bg


def test_a_recipe_gives_the_commands_bytes(text, recipe, pack):
    for threads in (1, 2):
        assert bg.generate(recipe, threads=threads) == pack
    assert bg.write_pack(pack) == text("pack.ron")
    assert bg.write_pack(pack, "json") == text("pack.json")
    assert bg.read_pack(text("pack.ron")) == {"pack": pack, "warnings": []}
    assert bg.generate(bg.read_recipe(text("recipe.json"))) == pack


def test_every_way_to_generate_agrees(recipe, pack):
    assert bg.generate_level(recipe, 3) == pack["levels"][3]
    assert list(itertools.islice(bg.levels(recipe), 9))[:8] == pack["levels"]
    with bg.Generator(recipe) as generator:
        assert generator.progress() == {"done": 0, "total": 8}
        while generator.step():
            pass
        assert generator.progress()["done"] == 8
        assert generator.finish() == pack
        with pytest.raises(bg.UsedUpError):
            generator.step()
    with pytest.raises(bg.UsedUpError):
        generator.progress()
    assert bg.campaign_count({"only": ["door"]}) >= 20


def test_a_revision_keeps_the_rest_and_the_meta(pack):
    pack["meta"] = {"z": 2**70, "a": [None, "\0"]}
    generator = bg.Generator.revising(pack, {"replace": [8]})
    assert [it["number"] for it in generator.departures()] == [8]
    revised = generator.finish()
    assert revised["levels"][:6] == pack["levels"][:6]
    assert revised["levels"] != pack["levels"]
    assert json.dumps(revised["meta"]) == json.dumps(pack["meta"])


def test_answers_are_the_commands(text, pack):
    for call in (bg.solve, bg.rate):
        lines = text(f"{call.__name__}.jsonl").splitlines()
        assert [call(level) for level in pack["levels"]] == [json.loads(line) for line in lines]
    level = pack["levels"][0]
    solution = level["ice"]["solution"]
    assert bg.solve(level, solution[:2])["moves"] == len(solution) - 2
    assert bg.solve(level, budget=1)["status"] == "gave_up"
    level["ice"]["rating"]["moves"] += 1
    assert [verdict["ok"] for verdict in bg.verify(pack)] == [False] + [True] * 7


def test_a_level_from_a_code_has_its_rating(pack):
    for level in pack["levels"]:
        [(family, stored)] = level.items()
        bare = bg.level_from_code(bg.level_code(level))
        assert bg.level_id(bare) == stored["id"]
        assert bg.Session(bare).rating() == bg.prove(bare)[family]["rating"] == stored["rating"]


def test_bad_input_is_an_error():
    circular = []
    circular.append(circular)
    for bad in (None, 7, "\ud800", {"sections": [{"cuont": 1}]}, {1j}, circular, float("nan")):
        for call in (bg.generate, bg.Session, bg.Session.resume, bg.solve, bg.verify):
            with pytest.raises(bg.BadInputError):
                call(bad)
    for call in (bg.read_pack, bg.read_recipe, bg.level_from_code):
        with pytest.raises(bg.BadInputError):
            call("?\0")
    with pytest.raises(bg.BadInputError):
        bg.generate_level({"sections": [{}]}, -1)
    with pytest.raises(bg.BadRecipeError) as raised:
        bg.generate({"sections": [{"size": "60x60"}]})
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (copy.field, str(copy)) == ("size", raised.value.message)


def test_each_kind_of_error_has_its_class():
    assert {*bg.errors._CLASSES, "internal"} == set(typing.get_args(bg.types.ErrorKind))


def test_another_thread_runs_meanwhile_and_can_cancel(slow_recipe):
    generator, refused = bg.Generator(slow_recipe), []

    def watch():
        while generator.progress()["done"] == 0:
            pass
        try:
            generator.step()
        except bg.BusyError as error:
            refused.append(error)
        generator.cancel()

    watcher = threading.Thread(target=watch)
    watcher.start()
    with pytest.raises(bg.CancelledError) as raised:
        generator.finish()
    watcher.join()
    assert refused
    assert "ice" in raised.value.partial["levels"][0]


@pytest.mark.parametrize(
    "call", [bg.generate, lambda it: bg.generate_level(it, 1), lambda it: list(bg.levels(it))]
)
def test_ctrl_c_interrupts(call, slow_recipe):
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        call(slow_recipe)


def test_a_playtest_measures_and_reorders_as_the_command_does(text, pack):
    tested = bg.playtest(pack, text("plays.csv"))
    assert tested["report"]["levels"] == list(map(json.loads, text("playtest.jsonl").splitlines()))
    reordered = bg.reorder_as_measured(tested["pack"])
    assert reordered != tested["pack"]
    assert bg.write_pack(reordered, "json") == text("reordered.json")
