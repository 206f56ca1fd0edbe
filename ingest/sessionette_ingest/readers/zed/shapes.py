"""The fields of Zed's threads that we use."""

from typing import Any

from msgspec import Struct

from sessionette_ingest.readers.jsonl import Count


class Header(Struct):
    """A row of `threads`, without its data."""

    id: str
    summary: str | None = None
    updated_at: str | None = None
    created_at: str | None = None
    parent_id: str | None = None
    folder_paths: str | None = None  # one to a line, sorted
    folder_paths_order: str | None = None  # the place of each in the project


class Tokens(Struct):
    """The tokens of one request or of many. Input does not include the cached."""

    input_tokens: Count = 0
    output_tokens: Count = 0
    cache_read_input_tokens: Count = 0
    cache_creation_input_tokens: Count = 0


class Thread(Struct):
    """A row's data. Its messages differ between versions."""

    messages: list[Any] = []
    model: Any = None
    initial_project_snapshot: Any = None
    subagent_context: Any = None
    detailed_summary: Any = None
    detailed_summary_state: Any = None
    cumulative_token_usage: Tokens | None = None
    request_token_usage: dict[str, Tokens] | list[Tokens] | None = None
