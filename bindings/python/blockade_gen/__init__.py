"""Seeded, proven and curated puzzle levels for games, and sessions to play them in.

Recipes, packs, levels, moves and events are dicts and lists in the shape of their JSON, which
`blockade_gen.types` describes.
"""

from . import types
from ._files import level_code, level_from_code, level_id, read_pack, read_recipe, write_pack
from ._generator import Generator, campaign_count, generate, generate_level, levels
from ._judge import prove, rate, solve, verify
from ._playtest import playtest, reorder_as_measured
from ._session import Session
from .errors import (
    BadInputError,
    BadRecipeError,
    BusyError,
    CancelledError,
    Error,
    GaveUpError,
    IllegalMoveError,
    TargetNotMetError,
    UnsolvableError,
    UsedUpError,
)

__all__ = [
    "BadInputError",
    "BadRecipeError",
    "BusyError",
    "CancelledError",
    "Error",
    "GaveUpError",
    "Generator",
    "IllegalMoveError",
    "Session",
    "TargetNotMetError",
    "UnsolvableError",
    "UsedUpError",
    "campaign_count",
    "generate",
    "generate_level",
    "level_code",
    "level_from_code",
    "level_id",
    "levels",
    "playtest",
    "prove",
    "rate",
    "read_pack",
    "read_recipe",
    "reorder_as_measured",
    "solve",
    "types",
    "verify",
    "write_pack",
]
