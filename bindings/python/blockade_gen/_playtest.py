"""Learning difficulty from people's plays."""

from collections.abc import Iterable
from json import loads
from typing import cast

from . import _native
from ._json import dumps, options
from .types import Pack, Playtested


def playtest(pack: Pack, results: str | Iterable[str], *, threads: int | None = None) -> Playtested:
    """Measures a pack's levels from the text of one CSV or several, with a row for each play."""
    tables = dumps([results] if isinstance(results, str) else list(results))
    return cast("Playtested", loads(_native.playtest(dumps(pack), tables, options(None, threads))))


def reorder_as_measured(pack: Pack) -> Pack:
    """The pack with each chapter sorted by its stored measurements. Lessons and pins stay put."""
    return cast("Pack", loads(_native.reorder_as_measured(dumps(pack))))
