"""The exceptions: one for each kind of failure."""

import json

from .types import ErrorInfo, ErrorKind, Event, Pack


class Error(Exception):
    """Any failure of Blockade. One of the kind `internal` is a fault in the library."""

    def __init__(self, info: ErrorInfo) -> None:
        super().__init__(info)
        self.kind: ErrorKind = info["kind"]
        self.message: str = info["message"]
        #: The field to change, if the fault lies in one, such as a recipe's `size`.
        self.field: str | None = info.get("field")
        #: The levels that were finished when generation stopped short.
        self.partial: Pack | None = info.get("partial")
        #: The path of an ice move that is illegal because it ends in a fall.
        self.events: list[Event] = info.get("events", [])

    def __str__(self) -> str:
        return self.message


class BadInputError(Error, ValueError):
    """Data of the wrong shape, an invalid level, or text that cannot be read or written."""


class BadRecipeError(Error, ValueError):
    """A recipe that cannot be made, as found before any search."""


class IllegalMoveError(Error, ValueError):
    """The rules forbid the move. Nothing has changed."""


class TargetNotMetError(Error):
    """Generation found no level that the recipe allows."""


class CancelledError(Error):
    """Generation was cancelled."""


class UnsolvableError(Error):
    """The level cannot be won."""


class GaveUpError(Error):
    """A search used up its budget."""


class UsedUpError(Error, RuntimeError):
    """The object has finished its work, or was closed."""


class BusyError(Error, RuntimeError):
    """The object belongs to another thread, or another thread is using it."""


_CLASSES: dict[ErrorKind, type[Error]] = {
    "bad_input": BadInputError,
    "bad_recipe": BadRecipeError,
    "illegal_move": IllegalMoveError,
    "target_not_met": TargetNotMetError,
    "cancelled": CancelledError,
    "unsolvable": UnsolvableError,
    "gave_up": GaveUpError,
    "used_up": UsedUpError,
    "busy": BusyError,
}


def _from_json(text: str) -> Error:
    """The native half calls this for what to raise."""
    info: ErrorInfo = json.loads(text)
    return _CLASSES.get(info["kind"], Error)(info)
