"""Finds the calls that brought nothing new: files read again, and loops."""

from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Sequence

from sessionette_ingest.archive.waste.model import Call

_LONGEST_CYCLE = 3
_FEWEST_REPEATS = 3  # a retry or two is no loop
_FEWEST_REREAD_BYTES = 800

# Tells whether two calls have the same whole input and output.
AreSame = Callable[[Call, Call], bool]


def mark_rereads(calls: Sequence[Call], compactions: Sequence[str], are_same: AreSame) -> None:
    """Mark each read that returned what an earlier one had, with no compaction between them."""
    latest: dict[tuple[int, str, int], Call] = {}
    for call in calls:
        if call.is_read and call.output_bytes >= _FEWEST_REREAD_BYTES:
            key = (bisect_right(compactions, call.timestamp), call.request_text, call.output_bytes)
            call.is_reread = key in latest and are_same(latest[key], call)
            latest[key] = call


def mark_loops(calls: Sequence[Call], are_same: AreSame) -> None:
    """Mark each unbroken run of calls that only repeat one of the last few in their turn."""
    recent: deque[Call] = deque(maxlen=_LONGEST_CYCLE)
    run: list[Call] = []
    for call in calls:
        if any(_look_alike(earlier, call) and are_same(earlier, call) for earlier in recent):
            run.append(call)
            if len(run) >= _FEWEST_REPEATS:
                for repeat in run[-_FEWEST_REPEATS:]:
                    repeat.is_looping = True
        else:
            run = []
        recent.append(call)


def _look_alike(one: Call, other: Call) -> bool:
    return one.request_text == other.request_text and one.turn == other.turn
