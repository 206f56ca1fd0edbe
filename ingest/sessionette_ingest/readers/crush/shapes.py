"""The rows and message parts that are read."""

from typing import Any

from msgspec import Struct

from sessionette_ingest.readers.jsonl import Count, ExitCode


class Header(Struct):
    """A row of `sessions`. Its times are in seconds."""

    id: str
    parent_session_id: str | None = None
    title: str | None = None
    prompt_tokens: Count = 0
    completion_tokens: Count = 0
    cost: float = 0
    summary_message_id: str | None = None
    created_at: float | None = None
    updated_at: float | None = None


class Row(Struct):
    """A row of `messages`."""

    id: str
    role: str
    parts: str
    model: str | None = None
    created_at: float | None = None
    is_summary_message: int | None = 0


class Part(Struct):
    type: str
    data: dict[str, Any] = {}


class Data(Struct):
    """The fields of every type of part."""

    text: str = ""
    hidden: bool = False
    context: str = ""
    thinking: str = ""
    id: str = ""
    name: str = ""
    input: str = ""
    tool_call_id: str = ""
    content: str = ""
    metadata: str = ""
    is_error: bool = False
    reason: str = ""
    message: str = ""
    details: str = ""
    command: str = ""
    output: str = ""
    exit_code: ExitCode | None = None
    Path: str = ""
    MIMEType: str = "image"
