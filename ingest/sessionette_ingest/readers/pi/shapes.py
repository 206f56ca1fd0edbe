"""The fields of Pi's entries that we use."""

from typing import Any

from msgspec import Struct, field

from sessionette_ingest.readers.jsonl import Count, ExitCode

NEWEST_FORMAT = 3

# Known, and of no use to the archive. A `context_edit` changes only what the model sees next.
IGNORED_TYPES = frozenset(("thinking_level_change", "label", "custom", "context_edit"))


class Cost(Struct):
    """What Pi reckons that a request cost, in dollars."""

    total: float | None = None


class Tokens(Struct, rename="camel"):
    """The usage of one request."""

    input: Count | None = None
    output: Count | None = None
    cache_read: Count | None = None
    cache_write: Count | None = None
    cache_write_1h: Count | None = field(default=None, name="cacheWrite1h")
    cost: Cost | float | None = None


class Block(Struct):
    """A content block: text, thinking, an image or a tool call."""

    type: str | None = None
    text: str | None = None
    thinking: str | None = None
    id: str | None = None
    name: str | None = None
    arguments: Any = None


class Body(Struct, rename="camel"):
    """A message of any role."""

    role: str | None = None
    timestamp: str | float | None = None
    content: str | list[Block] | None = None
    sections: dict[str, str | None] | None = None
    summary: str | None = None
    model: str | None = None
    usage: Tokens | None = None
    stop_reason: str | None = None
    error_message: str | None = None
    tool_call_id: str | None = None
    is_error: bool | None = None
    details: Any = None
    command: str | None = None
    output: str | None = None
    exit_code: ExitCode | None = None
    provenance: Any = None  # OpenClaw's


class Entry(Body, rename="camel"):
    """An entry, or the header on the first line. One without a `message` is its own body."""

    type: str | None = None
    id: str | None = None
    parent_id: str | None = None
    message: Body | None = None
    model_id: str | None = None
    name: str | None = None
    version: int | None = None
    cwd: str | None = None
    thinking_level: str | None = None
    parent_session: str | None = None
    branched_from: str | None = None
    target_id: str | None = None
    append_mode: str | None = None  # OpenClaw's
