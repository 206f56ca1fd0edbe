"""The requests and calls of a session as the ledger sees them, and what it charges."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

Cause = Literal[
    "cache_idle",
    "cache_model",
    "cache_compaction",
    "cache_other",
    "repeated_read",
    "large_output",
    "long_context",
    "loop",
    "refusal",
    "error",
]
BYTES_PER_TOKEN = 4


class Call(Struct):
    """A tool call, without its text."""

    id: int
    seq: int
    timestamp: str
    branch: str | None
    turn: int | None  # the `seq` of its prompt
    category: str
    is_read: bool
    is_refused: bool
    has_failed: bool
    output_bytes: int
    request_text: str  # enough of its input to tell most calls apart
    is_reread: bool = False
    is_looping: bool = False


class Request(Struct):
    """A priced request. Its rates are in dollars a token."""

    timestamp: str
    branch: str | None
    turn: int | None
    model: str | None
    context: int
    cached: int
    output_tokens: int
    cache_miss: str | None
    cost: float
    cached_rate: float
    uncached_rate: float
    output_rate: float
    follows_compaction: bool = False
    calls: list[Call] = []


class Episode(NamedTuple):
    """One occurrence of a cause, which can cost something in many requests."""

    cause: Cause
    seq: int | None
    timestamp: str
    branch: str | None


class Charge(NamedTuple):
    """The part of one request that an episode accounts for."""

    episode: Episode
    request: int  # its index
    tokens: int
    cost: float


def assign_calls(requests: Sequence[Request], calls: Iterable[Call]) -> None:
    """Give each call to the request that made it. Both must be in order of time."""
    by_turn: dict[int | None, list[Request]] = defaultdict(list)
    for request in requests:
        by_turn[request.turn].append(request)
    times = {turn: [request.timestamp for request in own] for turn, own in by_turn.items()}
    # Some agents date a request when its answer begins, and others when it is over.
    dated_first: dict[int | None, bool] = {}
    for call in calls:
        if moments := times.get(call.turn):
            if dated_first.setdefault(call.turn, moments[0] <= call.timestamp):
                index = bisect_right(moments, call.timestamp) - 1
            else:
                index = bisect_left(moments, call.timestamp)
            if 0 <= index < len(moments):
                by_turn[call.turn][index].calls.append(call)
