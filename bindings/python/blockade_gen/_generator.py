"""Making levels. Other threads run meanwhile, and Ctrl-C stops it within one candidate."""

from collections.abc import Iterator
from json import loads
from typing import Self, cast

from . import _native
from ._json import dumps, options
from .types import Departure, Level, Pack, Progress, Recipe, Revision, Section


class Generator:
    """A pack in the making. Finishing, giving levels or failing uses it up.

    It works for one thread at a time. Others may meanwhile call `progress`, `cancel` and `close`.
    """

    def __init__(self, recipe: Recipe) -> None:
        self._inner = _native.Generator(dumps(recipe))

    @classmethod
    def revising(cls, pack: Pack, revision: Revision | None = None) -> Self:
        """Gets ready to bring a pack up to date with its recipe. A designer's level stays."""
        generator = cls.__new__(cls)
        generator._inner = _native.Generator.revising(dumps(pack), dumps(revision or {}))
        return generator

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Cancels it, and frees its memory."""
        self._inner.close()

    def cancel(self) -> None:
        """Has the running or the next call raise `CancelledError`, within one candidate."""
        self._inner.cancel()

    def departures(self) -> list[Departure]:
        """The stored levels that a revision drops."""
        return cast("list[Departure]", loads(self._inner.departures()))

    def progress(self) -> Progress:
        """How far the pack has got."""
        return cast("Progress", loads(self._inner.progress()))

    def step(self) -> bool:
        """Evaluates one candidate, and says whether there is more to do before finishing."""
        return self._inner.step()

    def finish(self, *, threads: int | None = None) -> Pack:
        """Makes the rest of the pack, by default on every core."""
        return cast("Pack", loads(self._inner.finish(options(threads=threads))))

    def levels(self) -> Iterator[Level]:
        """The pack's levels one by one, and then ever more, none repeated."""
        while True:
            yield loads(self._inner.next_level())

    def level(self, index: int) -> Level:
        """The one of those levels that is at `index`, from 0."""
        return cast("Level", loads(self._inner.level(dumps(index))))


def generate(recipe: Recipe, *, threads: int | None = None) -> Pack:
    """Makes a recipe's pack: the same as the command does, on any number of threads."""
    return Generator(recipe).finish(threads=threads)


def generate_level(recipe: Recipe, index: int = 0) -> Level:
    """The level that the recipe's pack has at `index`. It makes only what that depends on."""
    return Generator(recipe).level(index)


def levels(recipe: Recipe) -> Iterator[Level]:
    """An endless supply. With a flat curve each level comes as soon as it is made."""
    return Generator(recipe).levels()


def campaign_count(section: Section) -> int:
    """A `count` that gives each chapter of a section's campaign room."""
    return _native.campaign_count(dumps(section))
