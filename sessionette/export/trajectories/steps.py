"""Groups a session's entries into steps: one message, or one response of the model with its calls.

The archive does not record which response made an entry, so this goes by order and time.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from sessionette.export.fidelity import Fidelity
from sessionette_ingest import times
from sessionette_ingest.archive.replay import Replayed
from sessionette_ingest.readers.atif.ours import WRAPPED_INPUT
from sessionette_ingest.records import Completeness, Message, ToolCall, Usage

_QUICKEST_RESPONSE_MS = 100
_LEFT_OUT = "[The result was left out of this export.]"


@dataclass
class Step:
    """At most one thought, then at most one message, then any calls."""

    is_models: bool
    timestamp: str | None = None
    is_copied: bool = False  # from the session that this one was forked or resumed from
    is_undone: bool = False
    thinking: Message | None = None
    message: Message | None = None
    calls: list[ToolCall] = field(default_factory=list)
    requests: list[Usage] = field(default_factory=list)


class _Moments(NamedTuple):
    """The times of a session's requests, in order, and of its prompts."""

    of_requests: list[str]
    of_prompts: set[str | None]


def of_session(replayed: Replayed, fidelity: Fidelity) -> list[Step]:
    """Return a session's steps, with each of its own requests in one of them."""
    requests = sorted(replayed.session.usage, key=lambda request: request.timestamp or "")
    messages = (entry for entry in replayed.session.entries if isinstance(entry, Message))
    moments = _Moments(
        [request.timestamp for request in requests if request.timestamp],
        {message.timestamp for message in messages if message.kind in ("prompt", "task")},
    )
    steps: list[Step] = []
    for entry in _kept(replayed.session.entries, fidelity):
        is_models = isinstance(entry, ToolCall) or entry.kind in ("thinking", "reply")
        step = Step(is_models, entry.timestamp, entry.key in replayed.owners, entry.undone)
        if not (steps and _are_alike(steps[-1], step) and _continues(steps[-1], entry, moments)):
            steps.append(step)
        if isinstance(entry, ToolCall):
            steps[-1].calls.append(entry)
        elif entry.kind == "thinking":
            steps[-1].thinking = entry
        else:
            steps[-1].message = entry
    _place([request for request in requests if request.key not in replayed.owners], steps)
    return steps


def unique_call_ids(steps: Iterable[Step]) -> dict[str, str]:
    """Return an id for each call, by its key: the agent's own, unless that is missing or taken."""
    by_id: dict[str, str] = {}
    for call in (call for step in steps for call in step.calls):
        name = call.call_id or f"call_{call.position}"
        while name in by_id:
            name = f"{name}_{call.position}"
        by_id[name] = call.key
    return {key: name for name, key in by_id.items()}


def arguments_of(call: ToolCall) -> dict[str, object]:
    """Return a call's input as an object, which both formats require."""
    if isinstance(call.input, dict):
        return call.input
    return {} if call.input is None else {WRAPPED_INPUT: call.input}


def _kept(
    entries: Iterable[Message | ToolCall], fidelity: Fidelity
) -> Iterator[Message | ToolCall]:
    for entry in entries:
        if isinstance(entry, Message):
            if fidelity.thinking or entry.kind != "thinking":
                yield entry
        elif entry.output and fidelity.tool_results is False:
            # Its grade keeps it from replacing the whole call in an archive that reads it.
            yield replace(entry, output=_LEFT_OUT, grade=Completeness.STAND_IN)
        else:
            yield entry


def _are_alike(one: Step, other: Step) -> bool:
    is_same_line = (one.is_copied, one.is_undone) == (other.is_copied, other.is_undone)
    return one.is_models and other.is_models and is_same_line


def _continues(step: Step, entry: Message | ToolCall, moments: _Moments) -> bool:
    """Tell whether the response that began `step` also made the entry.

    Calls go together only where the times show it. Otherwise a call that followed from another's
    result would seem to have been made without it.
    """
    if isinstance(entry, Message):
        return entry.kind == "reply" and not (step.message or step.calls)
    if not step.calls:
        return True
    last = step.calls[-1]
    waited = times.milliseconds_between(last.timestamp, entry.timestamp)
    if waited is None or entry.timestamp in moments.of_prompts:  # some agents date only the turn
        return False
    before_last = bisect_left(moments.of_requests, last.timestamp or "")
    so_far = bisect_right(moments.of_requests, entry.timestamp or "")
    is_before_result = waited < (last.duration_ms or 0)
    is_at_once = waited < _QUICKEST_RESPONSE_MS and before_last == so_far
    # Some agents date a request by its first entry.
    is_same_request = so_far > 0 and moments.of_requests[so_far - 1] == step.timestamp
    return is_before_result or is_at_once or is_same_request


def _place(requests: Iterable[Usage], steps: list[Step]) -> None:
    """Give each request to the last response that had begun by its time, or else to the first."""
    responses = sorted(
        (step for step in steps if step.is_models and not step.is_copied),
        key=lambda step: step.timestamp or "",
    )
    starts = [step.timestamp or "" for step in responses]
    for request in requests:
        if not responses:
            steps.append(Step(is_models=True, timestamp=request.timestamp))
            responses.append(steps[-1])
        latest = bisect_right(starts, request.timestamp or "")
        responses[max(latest - 1, 0)].requests.append(request)
