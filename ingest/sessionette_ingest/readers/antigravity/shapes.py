"""The fields of Antigravity's records that we use."""

from typing import Any

from msgspec import Struct

from sessionette_ingest.readers.jsonl import Count, ExitCode


class Call(Struct):
    """A tool call. It has no id, and its result is a later step."""

    name: str | None = None
    args: Any = None


class Step(Struct):
    """One line of a transcript."""

    step_index: Count | None = None
    source: str | None = None
    type: str | None = None
    status: str | None = None
    created_at: str | None = None
    content: Any = None
    thinking: str | None = None
    tool_calls: list[Call] | None = None
    error: Any = None
    exit_code: ExitCode | None = None


class Recalled(Struct, rename="camel"):
    """A line of the command line's `history.jsonl`."""

    display: str | None = None
    timestamp: float | None = None
    workspace: str | None = None
    conversation_id: str | None = None
