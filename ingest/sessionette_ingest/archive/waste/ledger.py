"""Divides each request's cost among the causes that could have saved part of it.

A request's cost has parts that do not overlap. In order of precedence:

1. What it paid above the cached rate, for context that had been cached: a cache miss.
2. Its context at the cached rate: repeated reads, then large outputs, then a long context.
3. The rest of that, and its output, shared among its calls: loops, then refusals, then errors.

What it paid to take in new context is never charged, since a later request would have paid it.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from sessionette_ingest.archive.waste.model import (
    BYTES_PER_TOKEN,
    Call,
    Cause,
    Charge,
    Episode,
    Request,
)

LONG_CONTEXT = 200_000
USUAL_CONTEXT = 120_000  # the mean of one that is compacted to 40,000 whenever it gets that long
LONG_REQUESTS_ALLOWED = 10  # compacting costs something too, and takes about these to pay back
LARGE_OUTPUT = 5_000
OUTPUT_ALLOWED = 2_000
# Agents drop some reasoning between turns. A context that shrinks further has lost outputs too.
_LEAST_KEPT_SHARE = 0.9


class _Load(NamedTuple):
    """Needless tokens that a call left in the context."""

    episode: Episode
    tokens: int
    model: str | None
    context: int  # of the first request that held them


def charges(requests: Sequence[Request]) -> Iterator[Charge]:
    """Yield what each cause cost in each of a session's requests, which are in order."""
    loads: list[_Load] = []
    latest: dict[str | None, Request] = {}  # by model
    turn_starts: dict[int | None, Request] = {}
    long_requests, fresh_context = 0, requests[0].context if requests else 0
    for index, request in enumerate(requests):
        earlier = latest.get(request.model)
        start = turn_starts.setdefault(request.turn, request)
        fresh_context = min(fresh_context, request.context)
        if request.follows_compaction:
            loads, long_requests = [], 0
        elif earlier:
            loads = [load for load in loads if not _has_dropped(request, load)]
            if new := list(_new_loads(earlier, request)):
                loads = sorted(loads + new, key=lambda load: load.episode.cause != "repeated_read")
        is_long = request.context > LONG_CONTEXT
        long_requests += is_long

        parts: list[tuple[Episode, int, float]] = []
        if request.cache_miss and index:
            held = max(requests[index - 1].context, earlier.context if earlier else 0)
            parts += _cache_miss(request, start is request, held, fresh_context)
        left = request.context
        for load in loads:
            if load.model == request.model:
                tokens = min(load.tokens, left)
                parts.append((load.episode, tokens, tokens * request.cached_rate))
                left -= tokens
        if is_long and long_requests > LONG_REQUESTS_ALLOWED and left > USUAL_CONTEXT:
            episode = Episode("long_context", request.turn, start.timestamp, start.branch)
            tokens, left = left - USUAL_CONTEXT, USUAL_CONTEXT
            parts.append((episode, tokens, tokens * request.cached_rate))
        parts += _fruitless_calls(request, left)

        for episode, tokens, cost in parts:
            if cost > 0:
                yield Charge(episode, index, tokens, cost)
        latest[request.model] = request


def _cache_miss(
    request: Request, opens_turn: bool, held: int, fresh_context: int
) -> Iterator[tuple[Episode, int, float]]:
    """Charge for context that was sent again, beyond what a new session would have sent."""
    tokens = min(held, request.context) - max(request.cached, fresh_context)
    if tokens > 0:
        seq = request.calls[0].seq if request.calls and not opens_turn else request.turn
        cause = cast(Cause, f"cache_{request.cache_miss}")
        episode = Episode(cause, seq, request.timestamp, request.branch)
        yield episode, tokens, tokens * (request.uncached_rate - request.cached_rate)


def _has_dropped(request: Request, load: _Load) -> bool:
    return load.model == request.model and request.context < _LEAST_KEPT_SHARE * load.context


def _new_loads(earlier: Request, request: Request) -> Iterator[_Load]:
    """Yield what the earlier request's calls added needlessly to this one's context."""
    # The archive can hold more of an output than the model was shown, so growth is the limit.
    growth = request.context - earlier.context - earlier.output_tokens
    for call in sorted(earlier.calls, key=lambda call: call.output_bytes):
        tokens = min(call.output_bytes // BYTES_PER_TOKEN, growth)
        growth -= tokens
        if call.is_reread and tokens > 0:
            yield _Load(_episode("repeated_read", call), tokens, request.model, request.context)
        elif tokens >= LARGE_OUTPUT and call.category != "agent":
            episode = _episode("large_output", call)
            yield _Load(episode, tokens - OUTPUT_ALLOWED, request.model, request.context)


def _fruitless_calls(request: Request, context: int) -> Iterator[tuple[Episode, int, float]]:
    """Charge each call that achieved nothing with its share of what is left of the request."""
    for call in request.calls:
        cause: Cause
        if call.is_looping:
            cause = "loop"
        elif call.is_refused:
            cause = "refusal"
        elif call.has_failed:
            cause = "error"
        else:
            continue
        cost = context * request.cached_rate + request.output_tokens * request.output_rate
        shares = len(request.calls)
        yield _episode(cause, call), (context + request.output_tokens) // shares, cost / shares


def _episode(cause: Cause, call: Call) -> Episode:
    return Episode(cause, call.seq, call.timestamp, call.branch)
