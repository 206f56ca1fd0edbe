"""Writes a session and its subagents as an ATIF trajectory, which `readers/atif/ours.py` reads."""

import sqlite3
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

import msgspec

from sessionette.db import sql
from sessionette.export.fidelity import Fidelity
from sessionette.export.trajectories import steps
from sessionette.export.trajectories.steps import Step
from sessionette_ingest.archive import replay
from sessionette_ingest.archive.families import IS_ATTACHED
from sessionette_ingest.archive.replay import Replayed
from sessionette_ingest.readers.atif.ours import EXTRA, Head
from sessionette_ingest.records import Item, ToolCall, Usage

Json = dict[str, Any]

SCHEMA_VERSION = "ATIF-v1.7"  # the first that embeds subagents

_ABOUT = "select title, model, workspace, branch, cwd, token_note from sessions where id = ?"
_SUBAGENTS = f"""
    select id, parent_seq from sessions where parent_id = ? and relation {IS_ATTACHED}
    order by started_at, id
"""
_COSTS = "select key, iif(cost_is_lower_bound, null, cost_usd) from usage where session_id = ?"
_BY_THE_PERSON = ("prompt", "task", "feedback")
_UNDONE_NOTE = "Steps with `undone` in their `extra` were taken back later, by a rewind or an edit."
_fields = cache(msgspec.structs.fields)


def trajectory(
    connection: sqlite3.Connection, session_id: str, fidelity: Fidelity, above: Collection[str] = ()
) -> Json:
    """Return a session's trajectory. `above` names the sessions that it is embedded in."""
    replayed = replay.read(connection, session_id)
    (about,) = sql.select(connection, _ABOUT, [session_id])
    line = {*above, session_id}
    began = {
        child: seq
        for child, seq in connection.execute(_SUBAGENTS, [session_id])
        if child not in line
    }
    costs = {str(key): cost for key, cost in connection.execute(_COSTS, [session_id])}
    # ATIF requires a step.
    grouped = steps.of_session(replayed, fidelity) or [Step(is_models=False)]
    writer = _StepWriter(steps.unique_call_ids(grouped), began, costs)
    subagents = [trajectory(connection, child, fidelity, line) for child in began]
    requests = [request for step in grouped for request in step.requests]
    notes = [about.pop("token_note"), _UNDONE_NOTE * any(step.is_undone for step in grouped)]
    agent = {"name": replayed.source, "version": "unknown", "model_name": about.pop("model")}
    return _present(
        schema_version=SCHEMA_VERSION,
        session_id=session_id,
        trajectory_id=session_id,
        agent=_present(**agent),
        notes=" ".join(filter(None, notes)) or None,
        steps=[writer.step(number, step) for number, step in enumerate(grouped, 1)],
        final_metrics=_final_metrics(writer.metrics(requests), len(grouped), subagents),
        subagent_trajectories=subagents or None,
        extra=_present(**about) | {EXTRA: _head(replayed)},
    )


def session_count(written: Json) -> int:
    """Count the sessions in a trajectory: its own, and its subagents' at any depth."""
    return 1 + sum(map(session_count, written.get("subagent_trajectories", ())))


class _StepWriter:
    """Writes the steps of one session."""

    def __init__(
        self,
        call_ids: Mapping[str, str],
        began: Mapping[str, int | None],
        costs: Mapping[str, float | None],
    ) -> None:
        self._call_ids = call_ids  # by key
        self._began = began  # by subagent, the `seq` of the call that started it
        self._costs = costs  # by key

    def step(self, number: int, step: Step) -> Json:
        said = {"thinking": step.thinking, "message": step.message}
        details: Json = {name: _details(entry, "text") for name, entry in said.items() if entry}
        if step.requests:
            details["requests"] = [_details(request) for request in step.requests]
        is_persons = step.message and step.message.kind in _BY_THE_PERSON
        models = (item.model for item in (*step.requests, *said.values()) if item and item.model)
        results = list(self._results(step.calls))
        return _present(
            step_id=number,
            timestamp=step.timestamp,
            source="agent" if step.is_models else "user" if is_persons else "system",
            model_name=next(models, None) if step.is_models else None,
            reasoning_content=step.thinking and step.thinking.text,
            message=step.message.text if step.message else "",
            tool_calls=list(map(self._call, step.calls)) or None,
            observation={"results": results} if results else None,
            metrics=self.metrics(step.requests),
            llm_call_count=len(step.requests) or None,
            is_copied_context=step.is_copied or None,
            extra=_present(undone=step.is_undone or None) | {EXTRA: details},
        )

    def metrics(self, requests: Sequence[Usage]) -> Json | None:
        """Return the sums of some requests. They have a cost only if each one has."""
        if not requests:
            return None
        read = sum(request.cache_read_tokens for request in requests)
        written = sum(request.cache_write_tokens for request in requests)
        return _present(
            prompt_tokens=sum(request.input_tokens for request in requests) + read + written,
            completion_tokens=sum(request.output_tokens for request in requests),
            cached_tokens=read,
            cost_usd=_total([self._costs[request.key] for request in requests]),
            extra={"cache_creation_input_tokens": written},
        )

    def _call(self, call: ToolCall) -> Json:
        details = _details(call, "tool", "input", "output")
        if not isinstance(call.input, dict):
            details["is_wrapped"] = True
        return {
            "tool_call_id": self._call_ids[call.key],
            "function_name": call.tool,
            "arguments": steps.arguments_of(call),
            "extra": {EXTRA: details},
        }

    def _results(self, calls: Sequence[ToolCall]) -> Iterator[Json]:
        """Yield a result for each call that has one, or that started a subagent."""
        for call in calls:
            started = [child for child, seq in self._began.items() if seq == call.position]
            has_result = bool(call.output) or call.status != "unknown"
            if has_result or started:
                yield _present(
                    source_call_id=self._call_ids[call.key],
                    content=call.output or "" if has_result else None,
                    subagent_trajectory_ref=[{"trajectory_id": child} for child in started] or None,
                    extra=_present(status=call.status, exit_code=call.exit_code),
                )


def _final_metrics(own: Json | None, step_count: int, subagents: Sequence[Json]) -> Json:
    """Return the totals. As ATIF has it, only the cost includes the subagents'."""
    totals = {f"total_{name}": value for name, value in (own or {}).items() if name != "extra"}
    parts = [totals, *(subagent["final_metrics"] for subagent in subagents)]
    costs = [
        part.get("total_cost_usd")
        for part in parts
        if "total_prompt_tokens" in part or "total_cost_usd" in part
    ]
    extra = own and {f"total_{name}": value for name, value in own["extra"].items()}
    return _present(
        **totals | {"total_cost_usd": _total(costs), "total_steps": step_count, "extra": extra}
    )


def _total(costs: Sequence[float | None]) -> float | None:
    return round(sum(filter(None, costs)), 9) if costs and None not in costs else None


def _head(replayed: Replayed) -> Any:
    known: Json = msgspec.structs.asdict(replayed.session) | {
        "source": replayed.source,
        "host": replayed.host,
        "is_redacted": replayed.is_redacted,
        "annotations": replayed.annotations,
    }
    head = Head(**{name: known[name] for name in Head.__struct_fields__})
    return msgspec.to_builtins(head, enc_hook=str)


def _details(item: Item, *stated: str) -> Json:
    """Return a record's fields, except those that are as by default or that ATIF has `stated`."""
    return {
        field.name: msgspec.to_builtins(value, enc_hook=str)
        for field in _fields(type(item))
        if (value := getattr(item, field.name)) not in (field.default, [], {})
        and field.name not in stated
    }


def _present(**values: Any) -> Json:
    return {name: value for name, value in values.items() if value is not None}
