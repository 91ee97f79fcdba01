"""Solving, rating and verifying. `budget` is the work that one level may take."""

from collections.abc import Iterable
from json import loads
from typing import cast

from . import _native
from ._json import dumps, options
from .types import Level, Move, Pack, Rated, Solved, Verdict


def solve(level: Level, after: Iterable[Move] = (), *, budget: int | None = None) -> Solved:
    """Finds a shortest win, ignoring any stored one, once the moves in `after` are made."""
    return cast("Solved", loads(_native.solve(dumps(level), dumps(list(after)), options(budget))))


def rate(level: Level, *, budget: int | None = None) -> Rated:
    """Rates a level and tests its tightness, ignoring anything stored."""
    return cast("Rated", loads(_native.rate(dumps(level), options(budget))))


def prove(level: Level, *, budget: int | None = None) -> Level:
    """The level with its solution, rating, id and mechanics stored afresh."""
    return cast("Level", loads(_native.prove(dumps(level), options(budget))))


def verify(pack: Pack, *, budget: int | None = None, threads: int | None = None) -> list[Verdict]:
    """For each level, whether it is solvable and no repeat, and all that is stored holds."""
    return cast("list[Verdict]", loads(_native.verify(dumps(pack), options(budget, threads))))
