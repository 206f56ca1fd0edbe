"""The fields of Codex's records that we use."""

from typing import Any

from msgspec import Raw, Struct, field

from sessionette_ingest.readers.jsonl import NOTHING, Count, ExitCode

# Known, and of no use to the archive. Anything else is counted as an unknown type.
IGNORED_TYPES = frozenset(
    """world_state inter_agent_communication_metadata security_risk_score realtime_item
    compaction ghost_snapshot""".split()
)
IGNORED_EVENTS = frozenset(
    """agent_message agent_reasoning agent_reasoning_raw_content context_compacted
    entered_review_mode exited_review_mode task_complete thread_settings_applied turn_aborted
    web_search_end""".split()
)


class Envelope(Struct):
    type: str | None = None
    timestamp: str | None = None
    ordinal: Count | None = None
    payload: Raw = NOTHING


class Document(Struct):
    session: Raw
    items: list[Raw]


class Git(Struct):
    branch: str | None = None


class HistoryBase(Struct):
    thread_id: str | None = None
    end_ordinal_exclusive: Count | None = None


class Header(Struct):
    id: str | None = None
    timestamp: str | None = None
    cwd: str | None = None
    git: Git | None = None
    source: Any = None
    forked_from_id: str | None = None
    parent_thread_id: str | None = None
    history_base: HistoryBase | None = None
    subagent_history_start_ordinal: Count | None = None


class Settings(Struct):
    model: str | None = None
    cwd: str | None = None


class Tokens(Struct, frozen=True):
    input_tokens: Count | None = None
    cached_input_tokens: Count | None = None
    cache_write_input_tokens: Count | None = None
    output_tokens: Count | None = None


class TokenInfo(Struct):
    total_token_usage: Tokens | None = None
    last_token_usage: Tokens | None = None


class UsageRecord(Struct):
    response_id: str | None = None
    model: str | None = None
    usage: Tokens | None = None


class Labels(Struct):
    content_item_kinds: list[str | None] | None = None


class Item(Struct):
    """A response item, or mail between agents."""

    type: str | None = None
    id: str | None = None
    role: str | None = None
    content: Any = None
    summary: Any = None
    name: str | None = None
    namespace: str | None = None
    call_id: str | None = None
    arguments: Any = None
    input: Any = None
    action: Any = None
    revised_prompt: str | None = None
    output: Any = None
    status: str | None = None
    labels: Labels | None = field(default=None, name="internal_chat_message_metadata_passthrough")


class Duration(Struct):
    secs: Count = 0
    nanos: Count = 0


class Change(Struct):
    type: str | None = None
    move_path: str | None = None


class Event(Struct):
    """An event, or the item of an `item_completed` event."""

    type: str | None = None
    id: str | None = None
    turn_id: str | None = None
    call_id: str | None = None
    kind: Any = None
    message: Any = None
    content: Any = None
    item: "Event | None" = None
    info: TokenInfo | None = None
    num_turns: Count | None = None
    thread_name: str | None = None
    exit_code: ExitCode | None = None
    status: Any = None
    success: bool | None = None
    result: Any = None
    duration: Duration | str | None = None
    changes: dict[str, Change] | None = None
    agent_thread_id: str | None = None
