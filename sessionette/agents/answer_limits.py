"""Keeps an answer small enough for an agent's context, and says how to get the rest."""

from collections.abc import Iterable
from typing import Any

from sessionette.formatting import clipped, to_json

ANSWER_CHARACTERS = 30_000
_MOST_ITEMS = 100


def page(items: Iterable[Any], offset: int, limit: int) -> tuple[list[Any], int | None]:
    """Return the items that fit in an answer, and the offset of the next one, if any.

    `items` must already begin at `offset`.
    """
    kept: list[Any] = []
    room = ANSWER_CHARACTERS
    for item in items:
        room -= len(to_json(item, indent=None))
        if len(kept) == limit or (kept and room < 0):
            return kept, offset + len(kept)
        kept.append(item)
    return kept, None


def clip(value: Any, most: int) -> Any:
    """Cut every text in a value to `most` characters, and every list to a sensible length.

    Keys whose value is None are dropped.
    """
    if isinstance(value, dict):
        return {key: clip(item, most) for key, item in value.items() if item is not None}
    if isinstance(value, list | tuple):
        more = [f"… {len(value) - _MOST_ITEMS} more"] if len(value) > _MOST_ITEMS else []
        return [clip(item, most) for item in value[:_MOST_ITEMS]] + more
    if isinstance(value, bytes):
        return f"[{len(value):,} bytes]"
    return clipped(value, most) if isinstance(value, str) else value
