"""Reads how much of its plan's allowances a thread has used."""

from datetime import datetime
from typing import Any

import msgspec

from sessionette_ingest.readers.codex.shapes import RateLimits
from sessionette_ingest.records import Limit


def read(stated: Any, timestamp: str | None) -> list[Limit]:
    """Return the limits in an event's `rate_limits`, or none if they have an unknown shape."""
    try:
        limits = msgspec.convert(stated, RateLimits)
    except msgspec.ValidationError:  # the event's token counts are still good
        return []
    found = []
    for window in filter(None, (limits.primary, limits.secondary)):
        resets_at = window.resets_at
        if timestamp and window.resets_in_seconds is not None:
            resets_at = (
                int(datetime.fromisoformat(timestamp).timestamp()) + window.resets_in_seconds
            )
        name = limits.limit_id or "codex"
        found.append(Limit(name, window.window_minutes, window.used_percent, resets_at))
    return found
