"""The parts of Droid's files that we read."""

from msgspec import Struct

from sessionette_ingest.readers.blocks import Content
from sessionette_ingest.readers.jsonl import Count


class Body(Struct, rename="camel"):
    role: str
    content: Content = None
    visibility: str | None = None
    model_id: str | None = None


class Line(Struct, rename="camel"):
    type: str
    id: str | None = None
    timestamp: str | float | None = None
    message: Body | None = None
    summary_text: str | None = None
    # Only in the first line.
    cwd: str | None = None
    title: str | None = None
    session_title: str | None = None
    is_session_title_manually_set: bool | None = None
    parent: str | None = None
    forked_at_message_id: str | None = None
    calling_session_id: str | None = None
    calling_tool_use_id: str | None = None


class Tokens(Struct, rename="camel"):
    input_tokens: Count = 0
    output_tokens: Count = 0
    cache_read_tokens: Count = 0
    cache_creation_tokens: Count = 0


class Settings(Struct, rename="camel"):
    model: str | None = None
    token_usage: Tokens | None = None
