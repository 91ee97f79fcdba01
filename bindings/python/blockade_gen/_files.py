"""Packs, recipes and levels as text."""

from json import loads
from typing import cast

from . import _native
from ._json import dumps, options
from .types import Level, Loaded, Pack, Recipe


def read_pack(text: str) -> Loaded:
    """Reads levels in any format that the command does, which it tells by the content."""
    return cast("Loaded", loads(_native.read_pack(text)))


def write_pack(
    pack: Pack, format: str = "ron", *, budget: int | None = None, threads: int | None = None
) -> str:
    """Writes a pack as the command does with this `--format`, byte for byte."""
    return _native.write_pack(dumps(pack), format, options(budget, threads))


def read_recipe(text: str) -> Recipe:
    """Reads a recipe file, in RON or JSON."""
    return cast("Recipe", loads(_native.read_recipe(text)))


def level_code(level: Level) -> str:
    """The puzzle as a short, URL-safe word, which every later release will read."""
    return _native.level_code(dumps(level))


def level_from_code(code: str) -> Level:
    """The level of a code. It has no name or rating; a session or `prove` can rate it."""
    return cast("Level", loads(_native.level_from_code(code)))


def level_id(level: Level) -> str:
    """The stable hash of a level's puzzle, on which to key saved progress."""
    return _native.level_id(dumps(level))
