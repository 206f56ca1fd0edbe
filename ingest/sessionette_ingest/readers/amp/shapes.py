"""The parts of an Amp thread that we read."""

from typing import Any

from msgspec import Struct, field

from sessionette_ingest.readers.blocks import Content
from sessionette_ingest.readers.jsonl import Count


class Tokens(Struct, rename="camel"):
    model: str | None = None
    timestamp: str | float | None = None
    input_tokens: Count | None = None
    output_tokens: Count | None = None
    cache_read_input_tokens: Count | None = None
    cache_creation_input_tokens: Count | None = None


class Meta(Struct, rename="camel"):
    sent_at: str | float | None = None


class Turn(Struct, rename="camel"):
    role: str
    content: Content = None
    meta: Meta | None = None
    created_at: str | float | None = None
    state: Any = None
    usage: Any = None  # apart, so that a fault in it spares the message


class LedgerTokens(Struct):
    input: Count = 0
    output: Count = 0


class LedgerEvent(Struct):
    model: str | None = None
    timestamp: str | float | None = None
    tokens: LedgerTokens | None = None


class Ledger(Struct):
    events: list[Any] = []


class Thread(Struct, rename="camel"):
    id: str
    messages: list[Any]
    created: str | float | None = None
    title: str | None = None
    env: Any = None
    usage_ledger: Ledger | None = None
    relationships: list[Any] | None = None
    origin: str | None = field(default=None, name="originThreadID")
    main: str | None = field(default=None, name="mainThreadID")
