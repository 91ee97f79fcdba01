"""Arguments as the JSON text that the native half takes."""

import json

from .errors import BadInputError

_encode = json.JSONEncoder(allow_nan=False).encode


def dumps(value: object) -> str:
    try:
        return _encode(value)
    except (TypeError, ValueError, RecursionError) as error:
        raise BadInputError({"kind": "bad_input", "message": f"not plain data: {error}"}) from None


def options(budget: int | None = None, threads: int | None = None) -> str:
    return dumps({"budget": budget, "threads": threads})
