"""A thread's tokens, which Zed does not keep for each request."""

from itertools import groupby

from msgspec.structs import astuple

from sessionette_ingest.readers.zed.shapes import Thread, Tokens
from sessionette_ingest.records import SUMMED, Usage

_TOTAL = "Zed records only a thread's total, which is priced as if its last model had used it all."
_LAST_REQUESTS = "Zed recorded only the last request of each turn."
_NOTHING = "Zed recorded no tokens for this thread."


def of_thread(thread_id: str, thread: Thread, model: str | None) -> tuple[list[Usage], str]:
    """Return a thread's tokens as one request, with a note on how they fall short."""
    total = astuple(thread.cumulative_token_usage or Tokens())
    summed = tuple(map(sum, zip(*map(astuple, _requests(thread)), strict=True)))
    counts, note = (total, _TOTAL) if sum(total) >= sum(summed) else (summed, _LAST_REQUESTS)
    if not any(counts):
        return [], _NOTHING
    usage = Usage(key=f"{thread_id}:tokens", model=model, tier=SUMMED)
    usage.input_tokens, usage.output_tokens = counts[:2]
    usage.cache_read_tokens, usage.cache_write_tokens = counts[2:]
    return [usage], note


def _requests(thread: Thread) -> list[Tokens]:
    """List the recorded requests. An older thread repeats one for each message until the next."""
    recorded = thread.request_token_usage or []
    if isinstance(recorded, dict):
        return list(recorded.values())
    return [tokens for tokens, _ in groupby(recorded)]
