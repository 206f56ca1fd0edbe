"""Cuts the rows that a task showed into steps, and finds each step's answer in the history."""

from bisect import bisect_right
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Any

from sessionette_ingest import paths
from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.building import argument
from sessionette_ingest.readers.cline.tasks import shown_calls
from sessionette_ingest.readers.cline.tasks.history import Answer
from sessionette_ingest.readers.cline.tasks.shapes import Row
from sessionette_ingest.records import ToolCall


@dataclass
class Step:
    """One request, with all that was shown before the next. The first step has no request."""

    rows: list[Row] = field(default_factory=list)
    calls: list[ToolCall] = field(default_factory=list)  # as the history has them
    model: str | None = None

    @property
    def call_rows(self) -> list[Row]:
        return [row for row in self.rows if row.kind in shown_calls.KINDS]

    @property
    def request(self) -> dict[str, Any]:
        """What is known of the request. Early versions gave its tokens a row of their own."""
        kinds = ("api_req_started", "api_req_finished")
        parts = (jsonl.loads_or_text(row.text or "") for row in self.rows if row.say in kinds)
        return {name: v for part in parts if isinstance(part, dict) for name, v in part.items()}


def steps_of(rows: list[Row], answers: list[Answer]) -> list[Step]:
    """Return the steps, each with the calls that the history has for it."""
    steps = [Step()]
    for row in rows:
        if row.say == "api_req_started":
            steps.append(Step())
        steps[-1].rows.append(row)
    for step, answer in _by_stated_place(steps[1:], answers) or _by_likeness(steps[1:], answers):
        step.calls += answer.calls
        step.model = answer.model
    return steps


def _by_stated_place(steps: list[Step], answers: list[Answer]) -> list[tuple[Step, Answer]]:
    """Pair them by time, or by the length of the history that Cline notes as a request starts."""
    starts = [step.rows[0].ts for step in steps]
    lasts = ((step.rows[0].conversation_history_index, step) for step in steps)
    by_index = {last + 2: step for last, step in lasts if last is not None}
    pairs = []
    for answer in answers:
        if answer.index in by_index:
            pairs.append((by_index[answer.index], answer))
        elif answer.ts and (number := bisect_right(starts, answer.ts)):
            pairs.append((steps[number - 1], answer))
    return pairs


def _by_likeness(steps: list[Step], answers: list[Answer]) -> list[tuple[Step, Answer]]:
    """Pair them by what their calls are about, from the end, as the history loses its start."""
    shown = [
        (step, _subject(shown_calls.tool_and_arguments(row)[1]))
        for step in reversed(steps)
        for row in step.call_rows[:1]
    ]
    sent = [(answer, _subject(answer.calls[0].input)) for answer in answers[::-1] if answer.calls]
    matcher = SequenceMatcher(None, [s for _, s in shown], [s for _, s in sent], autojunk=False)
    return [
        (shown[first + n][0], sent[second + n][0])
        for first, second, size in matcher.get_matching_blocks()
        for n in range(size)
    ]


def _subject(arguments: Any) -> str:
    return argument(arguments, "command", "tool_name", "action") or paths.name(
        argument(arguments, "path") or ""
    )
