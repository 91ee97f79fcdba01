"""`.ci/bindings` makes the fixtures with the command, and runs these on the installed wheel."""

import json
import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def text():
    return lambda name: Path(os.environ["BLOCKADE_FIXTURES"], name).read_bytes().decode()


@pytest.fixture
def recipe(text):
    return json.loads(text("recipe.json"))


@pytest.fixture
def pack(text):
    return json.loads(text("pack.json"))


@pytest.fixture
def slow_recipe():
    """It would take many minutes."""
    slow = {"name": "slow", "family": "traffic", "count": 1000, "moves": "35.."}
    return {"seed": 1, "sections": [{"count": 1, "moves": 3}, slow]}
