"""The fields of DeepSeek Harness's events that we use."""

from typing import Any

from msgspec import Raw, Struct

from sessionette_ingest.readers.jsonl import NOTHING, Count

NEWEST_FORMAT = 4

# Known, and of no use to the archive. Anything else is counted as an unknown type.
IGNORED_FAMILIES = frozenset(
    """agent agent-preset approval command compact compaction deliverables developer feedback goal
    hook image job llm model permission plan request sandbox schedule session session-log-deepseek
    step subagent system team todo tool tool-call-chunks tool-workflow turn web workspace""".split()
)


class Event(Struct, rename="camel"):
    """An event, or the header on the first line."""

    type: str | None = None
    seq: Count | None = None
    seq0: Count | None = None
    time: float | None = None
    time0: float | None = None
    surface_op: Any = None
    data: Raw = NOTHING
    version: int | None = None
    id: str | None = None
    cwd: str | None = None
    parent_session: str | None = None
    origin: str | None = None
    seed_length: Count | None = None
    is_seeded: bool | None = None


class Tokens(Struct, rename="camel"):
    """The usage of one request."""

    input_tokens: Count | None = None
    output_tokens: Count | None = None
    cache_read_tokens: Count | None = None
    cache_write_tokens: Count | None = None


class Source(Struct, rename="camel"):
    """Where a message came from: the person, a model or a call."""

    kind: str | None = None
    model: Any = None
    call_id: str | None = None


class Block(Struct, rename="camel"):
    """A content block: text, reasoning, an attachment, a tool call or a tool result."""

    type: str | None = None
    text: str | None = None
    id: str | None = None
    name: str | None = None
    arguments: Any = None
    content: Any = None
    attachment: Any = None
    tool_call_id: str | None = None
    is_error: bool | None = None


class Body(Struct, rename="camel"):
    """A message from the person, the model or a tool."""

    id: str | None = None
    content: list[Block] | None = None
    source: Source | None = None
    tool_call_id: str | None = None
    is_error: bool | None = None


class Chunk(Struct):
    """A piece of a streamed reply."""

    type: str | None = None
    index: int | None = None
    text: str | None = None
    usage: Tokens | None = None


class StreamRow(Struct):
    """One element of a failed attempt's stream."""

    chunk: Chunk | None = None


class Data(Body, rename="camel"):
    """The `data` of every event that we read. A user's message is its own `data`."""

    turn: int | None = None
    step: int | None = None
    index: int | None = None
    message: Body | None = None
    usage: Tokens | None = None
    chunk: Chunk | None = None
    texts: list[str] | None = None
    call_id: str | None = None
    sub_call_id: str | None = None
    name: str | None = None
    args: str | None = None
    arguments: Any = None
    error: Any = None
    reason: Any = None
    meta: Any = None
    summary: Any = None
    model: Any = None
    title: str | None = None
    label: str | None = None
    provider: str | None = None
    child_id: str | None = None
    cwd: str | None = None
    inherited: bool | None = None


class Attempt(Data):
    """The `data` of a failed request, with what it had streamed."""

    stream: list[StreamRow] | None = None
