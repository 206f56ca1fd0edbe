"""Tells which requests paid again for context that had been cached, and why."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from sessionette_ingest.archive.turn_taking import Request, Turn

_FEWEST_LOST_TOKENS = 2048
_LEAST_LOST_SHARE = 0.25
# A context that shrinks below this share is another conversation. Models count tokens differently.
_LEAST_KEPT_SHARE = 0.7


def find(turns: Iterable[Turn], compactions: Sequence[str]) -> dict[int, str]:
    """Return the cause of each miss, by the request's id. `compactions` are their times."""
    causes: dict[int, str] = {}
    last: Request | None = None
    last_by_model: dict[str | None, Request] = {}
    # Subagents' requests can be among a session's own, so several caches may be growing at once.
    cache_sizes: set[int] = set()
    lifetime = timedelta(minutes=5)
    for turn in turns:
        dated = (request for request in turn.requests if request.timestamp)
        for number, request in enumerate(dated):
            earlier = last_by_model.get(request.model) if number else last
            if request.cache_read_tokens in cache_sizes:
                cache_sizes.remove(request.cache_read_tokens)
            elif earlier and (cause := _cause(earlier, request, compactions, lifetime)):
                # Subagents that start together each write a cache that did not exist before.
                is_sibling = cause == "other" and number and not earlier.cache_read_tokens
                if not is_sibling:
                    causes[request.id] = cause
            if request.cache_write_tokens:
                cache_sizes.add(request.cache_read_tokens + request.cache_write_tokens)
                lifetime = timedelta(minutes=60 if request.cache_write_1h_tokens else 5)
            last = last_by_model[request.model] = request
    return causes


def _cause(
    earlier: Request, request: Request, compactions: Sequence[str], lifetime: timedelta
) -> str | None:
    shared = min(earlier.context_tokens, request.context_tokens)
    lost = shared - request.cache_read_tokens
    was_cached = earlier.cache_read_tokens or earlier.cache_write_tokens
    if not was_cached or lost < max(_FEWEST_LOST_TOKENS, _LEAST_LOST_SHARE * shared):
        return None
    before, now = earlier.timestamp or "", request.timestamp or ""
    if any(before <= moment <= now for moment in compactions):
        return "compaction"
    if request.context_tokens < _LEAST_KEPT_SHARE * earlier.context_tokens:
        return None
    # After a long pause the cache was gone, whichever model came next.
    if datetime.fromisoformat(now) - datetime.fromisoformat(before) > lifetime:
        return "idle"
    return "model" if request.model != earlier.model else "other"
