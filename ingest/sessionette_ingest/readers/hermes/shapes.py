"""The rows that are read. A message has the same fields in the database as in the files."""

from typing import Any

from msgspec import Struct

from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.building import argument, block_text, with_images
from sessionette_ingest.readers.jsonl import Count

_ENCODED = "\0json:"


class Totals(Struct, kw_only=True):
    """The tokens of a session, or of one model in it. Output includes reasoning."""

    model: str | None = None
    input_tokens: Count = 0
    output_tokens: Count = 0
    cache_read_tokens: Count = 0
    cache_write_tokens: Count = 0
    estimated_cost_usd: float = 0
    actual_cost_usd: float = 0


class ModelTotals(Totals, kw_only=True):
    """A row of `session_model_usage`. `task` names a side job, such as a compaction."""

    session_id: str
    billing_provider: str = ""
    billing_base_url: str = ""
    billing_mode: str = ""
    task: str = ""
    first_seen: float | None = None


class Header(Totals, kw_only=True):
    """A row of `sessions`."""

    id: str
    model_config: str = ""
    parent_session_id: str | None = None
    started_at: float = 0
    ended_at: float = 0
    end_reason: str | None = None
    title: str | None = None
    cwd: str | None = None
    git_branch: str | None = None


class Row(Struct):
    """A message. One that is neither `active` nor `compacted` was rewound."""

    role: str
    content: Any = None
    tool_calls: Any = None
    tool_call_id: str | None = None
    tool_name: str | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None
    timestamp: float | str | None = None
    active: int = 1
    compacted: int = 0
    observed: int | bool = 0  # said by somebody else in a group chat

    @property
    def is_undone(self) -> bool:
        return not (self.active or self.compacted)

    @property
    def text(self) -> str:
        content = self.content
        if isinstance(content, str) and content.startswith(_ENCODED):
            content = jsonl.loads_or_text(content.removeprefix(_ENCODED))
        blocks = content if isinstance(content, list) else ()
        images = sum("image" in (argument(block, "type") or "") for block in blocks)
        return with_images(block_text(content), images)

    @property
    def calls(self) -> list[dict[str, Any]]:
        """The calls, each with `name` and `arguments`, and mostly an `id`."""
        listed = self.tool_calls
        listed = jsonl.loads_or_text(listed) if isinstance(listed, str) else listed
        return [
            call | call["function"] if isinstance(call.get("function"), dict) else call
            for call in (listed if isinstance(listed, list) else ())
            if isinstance(call, dict)
        ]


class Snapshot(Struct):
    """A file `session_<id>.json`."""

    session_id: str
    messages: list[Any]
    model: str | None = None
    session_start: str | None = None
    model_config: Any = None
