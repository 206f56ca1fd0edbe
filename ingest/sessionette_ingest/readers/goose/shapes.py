"""The fields of Goose's records that we use. Its database and its older files have the same."""

from typing import Any

from msgspec import Struct

from sessionette_ingest.readers.jsonl import Count


class Header(Struct):
    """A row of `sessions`, or the first line of a file."""

    id: str = ""
    name: str | None = None
    description: str | None = None
    user_set_name: int | bool | None = None
    session_type: str | None = None
    working_dir: str | None = None
    created_at: str | float | None = None
    updated_at: str | float | None = None
    parent_session_id: str | None = None
    model_config_json: str | None = None
    input_tokens: Count | None = None  # of the last request
    output_tokens: Count | None = None
    accumulated_input_tokens: Count | None = None
    accumulated_output_tokens: Count | None = None
    accumulated_cache_read_tokens: Count | None = None
    accumulated_cache_write_tokens: Count | None = None
    accumulated_cost: float | None = None


class Turn(Struct):
    """A message. The results of calls come in one of the user's."""

    role: str
    content: list[Any]
    created: float | None = None
    id: str | None = None
    metadata: Any = None


class Request(Struct):
    """A row of `usage_ledger`. Its input includes the cached tokens."""

    id: int | str = 0
    created_timestamp: float | None = None
    model: str | None = None
    input_tokens: Count | None = None
    output_tokens: Count | None = None
    cache_read_tokens: Count | None = None
    cache_write_tokens: Count | None = None
    cost: float | None = None
    cost_source: str | None = None
