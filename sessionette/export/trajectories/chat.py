"""Writes a session as the messages of OpenAI's chat format."""

import json
import re
import sqlite3
from collections.abc import Iterator, Mapping
from typing import Any

from sessionette.db import sql
from sessionette.export.fidelity import Fidelity
from sessionette.export.trajectories import steps
from sessionette.export.trajectories.steps import Step
from sessionette_ingest.archive import replay
from sessionette_ingest.records import ToolCall

ChatMessage = dict[str, Any]

_ABOUT = """
    select id as session_id, parent_id, relation, source, model, workspace, title, started_at
    from sessions where id = ?
"""
_WITHOUT_OUTPUT = {
    "ok": "",
    "error": "[The call failed, and printed nothing.]",
    "denied": "[The call was denied.]",
    "unknown": "[The result is missing: the transcript does not record one.]",
}
_UNSEEN_BY_THE_MODEL = ("error", "note")
_LONGEST_NAME = 64


def conversation(
    connection: sqlite3.Connection, session_id: str, fidelity: Fidelity
) -> dict[str, Any] | None:
    """Return a session with its `messages`, or None if the model has no part in what stands."""
    standing = [
        step
        for step in steps.of_session(replay.read(connection, session_id), fidelity)
        if not step.is_undone
        and (step.thinking or step.message or step.calls)
        and not (step.message and step.message.kind in _UNSEEN_BY_THE_MODEL)
    ]
    if not any(step.is_models and not step.is_copied for step in standing):
        return None
    call_ids = steps.unique_call_ids(standing)
    messages: list[ChatMessage] = []
    for step in standing:
        if step.is_models:
            _add_response(messages, step, call_ids)
        elif step.message:
            # Most chat templates take a system message only at the start.
            is_opening = not messages or messages[-1]["role"] == "system"
            role = "system" if is_opening and step.message.kind == "context" else "user"
            messages.append({"role": role, "content": step.message.text})
    return sql.select(connection, _ABOUT, [session_id])[0] | {"messages": messages}


def _add_response(messages: list[ChatMessage], step: Step, call_ids: Mapping[str, str]) -> None:
    """Add a response, and then the answer to each of its calls. Two in a row become one."""
    weight = 0 if step.is_copied else None  # so that a trainer learns from a copy only once
    if not (
        messages and messages[-1]["role"] == "assistant" and messages[-1].get("weight") == weight
    ):
        messages.append(
            {"role": "assistant", "content": ""} | ({"weight": 0} if step.is_copied else {})
        )
    response = messages[-1]
    for name, said in (("reasoning_content", step.thinking), ("content", step.message)):
        if said:
            response[name] = "\n\n".join(filter(None, [response.get(name), said.text]))
    if step.calls:
        response["tool_calls"] = [_call(call, call_ids[call.key]) for call in step.calls]
        messages += _answers(step, call_ids)


def _call(call: ToolCall, call_id: str) -> dict[str, Any]:
    function = {
        "name": re.sub(r"[^A-Za-z0-9_-]", "_", call.tool)[:_LONGEST_NAME],
        "arguments": json.dumps(steps.arguments_of(call), ensure_ascii=False),
    }
    return {"id": call_id, "type": "function", "function": function}


def _answers(step: Step, call_ids: Mapping[str, str]) -> Iterator[ChatMessage]:
    for call in step.calls:
        content = call.output or _WITHOUT_OUTPUT[call.status]
        yield {"role": "tool", "tool_call_id": call_ids[call.key], "content": content}
