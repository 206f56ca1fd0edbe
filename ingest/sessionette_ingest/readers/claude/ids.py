"""Tells the ids that name one thing everywhere from those that providers merely count."""

import re

# An id is unique only if it ends in something random: a long mix of letters and digits, or a UUID.
# Some providers just count or tell the time: `call_0`, `functions.Bash:3`, `msg_20260301100000`.
_ENDS_IN_UUID = re.compile(r"(?:.*[_-])?[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}")
_SHORTEST_RANDOM = 16


def is_unique(name: str | None) -> bool:
    """Tell whether an id ends in something random, and so is unique across sessions."""
    end = (name or "").rpartition("_")[2].rpartition("-")[2]
    if len(end) < _SHORTEST_RANDOM:
        return bool(name and _ENDS_IN_UUID.fullmatch(name))
    return end.isascii() and end.isalnum() and not (end.isalpha() or end.isdigit())
