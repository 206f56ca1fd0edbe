"""The parts of a Cline session's files that we read."""

from typing import Any

from msgspec import Struct

from sessionette_ingest.readers.blocks import Content
from sessionette_ingest.readers.jsonl import Count


class Metrics(Struct, rename="camel"):
    input_tokens: Count = 0  # cached tokens included
    output_tokens: Count = 0
    cache_read_tokens: Count = 0
    cache_write_tokens: Count = 0
    cost: float | None = None


class Turn(Struct, rename="camel"):
    role: str
    content: Content = None
    id: str | None = None
    ts: str | float | None = None
    model_info: Any = None
    metrics: Any = None  # apart, so that a fault in them spares the message
    metadata: dict[str, Any] | None = None

    @property
    def is_summary(self) -> bool:
        return (self.metadata or {}).get("kind") == "compaction_summary"


class Messages(Struct, rename="camel"):
    session_id: str
    agent: str
    messages: list[Any]
    origin: Any = None


class Compaction(Struct):
    messages: list[Turn] = []
    source_message_count: int | None = None  # how long the session was by then


class Manifest(Struct):
    cwd: str | None = None
    workspace_root: str | None = None
    model: str | None = None
    started_at: str | None = None
    metadata: dict[str, Any] | None = None
