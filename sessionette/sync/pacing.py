"""Spaces out repeated work by what it was measured to cost, so that watching stays cheap."""

import math
import os
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager

# A file rests for this many times the processor time that taking in its change took.
_REST = 300
# A rest is cut to this many seconds, but never to less than `_LEAST_REST` times the cost.
_LONG_REST_SECONDS = 30
_LEAST_REST = 30
# So much of an earlier quiet spell counts as rest, so that a few changes in a row do not wait.
_CREDIT_SECONDS = 8
# A path that has been quiet for this long starts afresh. Most never change again.
_MEMORY_SECONDS = 600
# Chores go on while nothing changes, so they get a far smaller share.
_CHORE_REST = 2000


class Chore:
    """Work that is repeated in case something has changed. The dearer it is, the rarer."""

    def __init__(self, shortest_rest: float, longest_rest: float) -> None:
        self._shortest_rest = shortest_rest
        self._longest_rest = longest_rest
        self._due = 0.0

    @property
    def is_due(self) -> bool:
        return self._due <= time.monotonic()

    @contextmanager
    def timed(self) -> Iterator[None]:
        """Measure the block, and set when the chore is next due."""
        started = time.thread_time()
        yield
        rest = max(_CHORE_REST * (time.thread_time() - started), self._shortest_rest)
        self._due = time.monotonic() + min(rest, self._longest_rest)


class Backlog:
    """The paths that have changed, each of which waits until it has rested."""

    def __init__(self) -> None:
        self.waiting: set[str] = set()
        self._costs: dict[str, float] = {}
        self._rested_at: dict[str, float] = {}

    def has_rested(self, path: str) -> bool:
        return self._rested_at.get(path, 0) <= time.monotonic()

    def take_rested(self) -> set[str]:
        """Remove the paths that may be looked at now, and return them."""
        rested = set(filter(self.has_rested, self.waiting))
        self.waiting -= rested
        return rested

    def charge(self, paths: Collection[str], seconds: float) -> None:
        """Share processor time among paths by their size, and have each rest in proportion.

        The lesser of a path's last two costs counts, so one slow read delays nothing.
        """
        long_ago = time.monotonic() - _MEMORY_SECONDS
        for path in [path for path, at in self._rested_at.items() if at < long_ago]:
            del self._rested_at[path], self._costs[path]
        sizes = {path: _size(path) + 1 for path in paths}
        total = sum(sizes.values())
        for path, size in sizes.items():
            share = seconds * size / total
            cost, self._costs[path] = min(share, self._costs.get(path, 0)), share
            rest = max(min(_REST * cost, _LONG_REST_SECONDS), _LEAST_REST * cost)
            since = max(self._rested_at.get(path, -math.inf), time.monotonic() - _CREDIT_SECONDS)
            self._rested_at[path] = since + rest


def _size(path: str) -> int:
    try:
        return os.path.getsize(path)
    except OSError:
        return 0
