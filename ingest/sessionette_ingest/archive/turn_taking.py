"""Divides a session into turns, gives each its requests, and judges how it ended."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

# How agents begin the notice that a person stopped them.
INTERRUPTION = re.compile(
    r"[\[<]?(?:turn_|(?:the |this )?(?:request|operation|previous response) (?:was )?|user )?"
    r"(?:interrupted|aborted|cancell?ed)\b",
    re.IGNORECASE,
)
_BY_THE_MODEL = ("reply", "thinking", "call")


class Step(NamedTuple):
    """A message or a call."""

    seq: int
    id: int
    timestamp: str | None
    kind: str  # a message's kind, or `call`
    detail: str | None  # a call's status, or the first words of a `context` message
    branch: str | None


class Request(NamedTuple):
    """A row of `usage`."""

    id: int
    timestamp: str | None
    model: str | None
    branch: str | None
    cost_usd: float | None
    input_tokens: int
    output_tokens: int
    cache_read_tokens: int
    cache_write_tokens: int
    cache_write_1h_tokens: int

    @property
    def context_tokens(self) -> int:
        return self.input_tokens + self.cache_read_tokens + self.cache_write_tokens


@dataclass
class Turn:
    """A prompt and all that followed it. What follows no prompt is a turn without one."""

    prompt: Step | None
    steps: list[Step] = field(default_factory=list)  # the model's, and any interruptions
    errors: list[Step] = field(default_factory=list)
    requests: list[Request] = field(default_factory=list)

    @property
    def ending(self) -> str:
        """`done`, `interrupted`, `error` or `unknown`, by the last thing that happened."""
        last = self.steps[-1] if self.steps else None
        if last and last.kind == "context":
            return "interrupted"
        if any(last is None or _is_later(error, last) for error in self.errors):
            return "error"
        return "done" if last and last.kind == "reply" else "unknown"


class _Clock:
    """Finds the turn that was under way at a time."""

    def __init__(self, turns: Sequence[Turn]) -> None:
        self._turns = [turns[0]]
        self._starts: list[str] = []
        self._speaking: dict[str, Turn] = {}
        self._undated = turns[1] if len(turns) == 2 and not turns[0].steps else turns[0]
        latest = ""
        for turn in turns:
            times = [s.timestamp for s in turn.steps if s.timestamp and s.kind in _BY_THE_MODEL]
            if turn.prompt and (start := turn.prompt.timestamp or min(times, default=None)):
                # A queued prompt bears the time when it was typed, during the turn before it.
                latest = max(latest, start)
                self._starts.append(latest)
                self._turns.append(turn)
            latest = max([latest, *times])
            self._speaking.update(dict.fromkeys(times, turn))

    def turn_at(self, timestamp: str | None) -> Turn:
        """Return the turn. At the very moment of a prompt, the earlier one is still ending."""
        if timestamp is None or not self._starts:
            return self._undated
        if speaking := self._speaking.get(timestamp):
            return speaking
        is_opening = timestamp == self._starts[0] and not self._turns[0].steps
        return self._turns[bisect_left(self._starts, timestamp) + is_opening]


def divide(steps: Iterable[Step], requests: Iterable[Request]) -> list[Turn]:
    """Return a session's turns, from its steps in order. Requests have no `seq`, only a time."""
    turns, errors = [Turn(None)], []
    for step in steps:
        if step.kind in ("prompt", "task"):
            turns.append(Turn(step))
        elif step.kind == "error":
            errors.append((step, turns[-1]))
        elif step.kind == "thinking" and _is_out_of_place(step, turns[-1]):
            continue
        elif step.kind in _BY_THE_MODEL or INTERRUPTION.match(step.detail or ""):
            turns[-1].steps.append(step)
    clock = _Clock(turns)
    for error, turn in errors:
        # Some readers can only number an error after every other entry.
        is_misplaced = turn.prompt and _is_later(turn.prompt, error)
        (clock.turn_at(error.timestamp) if is_misplaced else turn).errors.append(error)
    for request in requests:
        clock.turn_at(request.timestamp).requests.append(request)
    return [turn for turn in turns if turn.prompt or turn.steps or turn.requests]


def _is_out_of_place(thought: Step, turn: Turn) -> bool:
    """Tell whether it came from a second store, which found no free `seq` where it belongs."""
    before = [turn.prompt, *(step for step in turn.steps[-1:] if step.kind == "reply")]
    return any(step and _is_later(step, thought) for step in before)


def _is_later(one: Step, other: Step) -> bool:
    if one.timestamp and other.timestamp and one.timestamp != other.timestamp:
        return one.timestamp > other.timestamp
    return one.seq > other.seq
