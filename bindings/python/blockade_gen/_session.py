"""Playing a level of any family."""

from json import loads
from typing import Self, cast

from . import _native
from ._json import dumps
from .types import Event, Level, Move, Rating, SavedGame, State


class Session:
    """One player's game of one level.

    Nothing is searched until a hint or a rating is asked for. The first hint searches the level,
    and later ones look the answer up; `budget` limits that work, past which they raise
    `GaveUpError`. With `past_win`, play may go on after a win.

    A session belongs to the thread that made it, and raises `BusyError` on any other.
    """

    def __init__(self, level: Level, *, budget: int | None = None, past_win: bool = False) -> None:
        self._inner = _native.Session(dumps(level), dumps({"budget": budget, "past_win": past_win}))

    @classmethod
    def resume(cls, saved: SavedGame) -> Self:
        """Takes up a saved game, with its undo and redo."""
        session = cls.__new__(cls)
        session._inner = _native.Session.resume(dumps(saved))
        return session

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Frees what hints have stored now, not when it is collected. Any thread may."""
        self._inner.close()

    def adopt(self) -> None:
        """Gives the session to this thread, unless a call on it is running."""
        self._inner.adopt()

    def play(self, move: Move) -> list[Event]:
        """Plays a move and says what happened, or raises `IllegalMoveError`."""
        return cast("list[Event]", loads(self._inner.play(dumps(move))))

    def save(self) -> SavedGame:
        """All that `Session.resume` needs, as data that `json` can write."""
        return cast("SavedGame", loads(self._inner.save()))

    def level(self) -> Level:
        """The level being played."""
        return cast("Level", loads(self._inner.level()))

    def state(self) -> State:
        """All that play can change, as it is now."""
        return cast("State", loads(self._inner.state()))

    def legal_moves(self) -> list[Move]:
        """What can be played now: nothing, once the level is won."""
        return cast("list[Move]", loads(self._inner.legal_moves()))

    def history(self) -> list[Move]:
        """The moves that led to the present state."""
        return cast("list[Move]", loads(self._inner.history()))

    def undo(self) -> list[Event]:
        """Takes back the last move, if there is one, and says what changed."""
        return cast("list[Event]", loads(self._inner.undo()))

    def redo(self) -> list[Event]:
        """Plays the last undone move again, if there is one, and says what happened."""
        return cast("list[Event]", loads(self._inner.redo()))

    def reset(self) -> list[Event]:
        """Takes back every move, and says what changed. They can still be redone."""
        return cast("list[Event]", loads(self._inner.reset()))

    def can_undo(self) -> bool:
        """Whether there is a move to undo."""
        return self._inner.can_undo()

    def can_redo(self) -> bool:
        """Whether there is a move to redo."""
        return self._inner.can_redo()

    def is_won(self) -> bool:
        """Whether the level is won."""
        return self._inner.is_won()

    def moves(self) -> int:
        """The moves made, to set against par. In wire, the parts on the board."""
        return self._inner.moves()

    def hint(self) -> Move | None:
        """The next move of a shortest win. None if the level is won, or can no longer be."""
        return cast("Move | None", loads(self._inner.hint()))

    def way_to_win(self) -> list[Move] | None:
        """Every move of a shortest win from here. None if there is none."""
        return cast("list[Move] | None", loads(self._inner.way_to_win()))

    def distance(self) -> int | None:
        """The fewest further moves that win. None if the level can no longer be won."""
        return self._inner.distance()

    def is_stuck(self) -> bool:
        """Whether only undoing or resetting can still lead to a win."""
        return self._inner.is_stuck()

    def rating(self) -> Rating | None:
        """The level's rating, worked out once if it is not stored. None if it cannot be won."""
        return cast("Rating | None", loads(self._inner.rating()))

    def par(self) -> int | None:
        """The level's optimum. None if it cannot be won."""
        return self._inner.par()

    def stars(self) -> int | None:
        """The stars, 1 to 3, that the win earns. None until the level is won."""
        return self._inner.stars()
