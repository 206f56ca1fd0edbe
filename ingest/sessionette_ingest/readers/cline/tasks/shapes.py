"""The parts of a task's files that we read."""

from typing import Any

from msgspec import Struct

from sessionette_ingest.readers.blocks import Content
from sessionette_ingest.readers.jsonl import Count


class Condensed(Struct):
    summary: str = ""
    cost: float | None = None


class Row(Struct, rename="camel"):
    """One thing that the person was shown or asked."""

    ts: float
    type: str
    say: str | None = None
    ask: str | None = None
    text: str | None = None
    reasoning: str | None = None
    images: list[Any] | None = None
    partial: bool | None = None
    conversation_history_index: int | None = None
    model_info: Any = None
    context_condense: Condensed | None = None

    @property
    def kind(self) -> str:
        return self.say or self.ask or self.type


class Tokens(Struct, rename="camel", kw_only=True):
    tokens_in: Count | None = None
    tokens_out: Count | None = None
    cache_reads: Count | None = None
    cache_writes: Count | None = None


class Request(Tokens, rename="camel"):
    request: Any = None  # the message that was sent, as text
    cost: float | None = None
    api_protocol: str | None = None
    streaming_failed_message: str | None = None
    usage_missing: bool | None = None


class Sent(Struct, rename="camel"):
    """One message of the history that goes to the model."""

    role: str | None = None
    content: Content = None
    ts: float | None = None
    is_summary: bool | None = None
    is_truncation_marker: bool | None = None
    model_info: Any = None


class Item(Tokens, rename="camel"):
    """A task's entry in its extension's list."""

    id: str | None = None
    ts: float | None = None
    total_cost: float | None = None
    model_id: str | None = None
    workspace: str | None = None
    cwd_on_task_initialization: str | None = None
    parent_task_id: str | None = None
    mode: str | None = None


class ModelUse(Struct):
    ts: float
    model_id: str


class Metadata(Struct):
    model_usage: list[ModelUse] = []
