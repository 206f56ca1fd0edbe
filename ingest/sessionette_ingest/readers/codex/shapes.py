"""The fields of Codex's records that we use."""

from typing import Any

from msgspec import Raw, Struct, field

from sessionette_ingest.readers.jsonl import NOTHING, Count, ExitCode

# Known, and of no use to the archive. Anything else is counted as an unknown type.
IGNORED_TYPES = frozenset(
    """world_state inter_agent_communication_metadata security_risk_score realtime_item
    compaction ghost_snapshot additional_tools context_compaction compaction_summary""".split()
)
IGNORED_EVENTS = frozenset(
    """agent_message agent_reasoning agent_reasoning_raw_content context_compacted turn_aborted
    web_search_end image_generation_end view_image_tool_call thread_goal_updated undo_completed
    guardian_assessment item_started dynamic_tool_call_request dynamic_tool_call_response
    collab_agent_spawn_end collab_agent_interaction_end collab_waiting_end collab_close_end
    collab_resume_end""".split()
)


class Envelope(Struct):
    """One line of a rollout, with its payload not yet decoded."""

    type: str | None = None
    timestamp: str | None = None
    ordinal: Count | None = None
    payload: Raw = NOTHING


class Document(Struct):
    """A whole rollout of the first generation."""

    session: Raw
    items: list[Raw]


class Git(Struct):
    """The state of the repository when a thread began."""

    branch: str | None = None


class HistoryBase(Struct):
    """The earlier history that a rollout continues without copying it."""

    thread_id: str | None = None
    end_ordinal_exclusive: Count | None = None


class Header(Struct):
    """The payload of a `session_meta` record."""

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
    """The payload of a `turn_context` record, or the settings that an event applies."""

    model: str | None = None
    cwd: str | None = None
    service_tier: str | None = None


class Tokens(Struct, frozen=True):
    """Token counts. `input_tokens` includes the cached ones."""

    input_tokens: Count | None = None
    cached_input_tokens: Count | None = None
    cache_write_input_tokens: Count | None = None
    output_tokens: Count | None = None


class TokenInfo(Struct):
    """The running totals and the last request's usage, from a `token_count` event."""

    total_token_usage: Tokens | None = None
    last_token_usage: Tokens | None = None


class LimitWindow(Struct):
    """One allowance. Older releases say how long it is until the reset, and newer ones when."""

    used_percent: float
    window_minutes: Count
    resets_at: Count | None = None
    resets_in_seconds: Count | None = None


class RateLimits(Struct):
    """The plan's short and long allowances, from a `token_count` event."""

    limit_id: str | None = None
    primary: LimitWindow | None = None
    secondary: LimitWindow | None = None


class UsageRecord(Struct):
    """The payload of a `token_usage_record`."""

    response_id: str | None = None
    model: str | None = None
    usage: Tokens | None = None


class Labels(Struct):
    """What kind of text each content block of an item is."""

    content_item_kinds: list[str | None] | None = None


class Item(Struct):
    """A response item, or a message between agents."""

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
    """How long a tool ran."""

    secs: Count = 0
    nanos: Count = 0


class Change(Struct, omit_defaults=True):
    """What a patch did to one file."""

    type: str | None = None
    move_path: str | None = None
    unified_diff: Any = None
    content: Any = None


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
    rate_limits: Any = None
    num_turns: Count | None = None
    thread_name: str | None = None
    cwd: Any = None
    exit_code: ExitCode | None = None
    status: Any = None
    success: bool | None = None
    result: Any = None
    duration: Duration | str | None = None
    changes: dict[str, Change] | None = None
    agent_thread_id: str | None = None
    event_id: str | None = None
    thread_settings: Settings | None = None
    error: Any = None
    images: Any = None
    local_images: Any = None
    command: Any = None
    process_id: Any = None
    aggregated_output: str | None = None
    stderr: Any = None
    invocation: "Event | None" = None
    server: Any = None
    tool: Any = None
    arguments: Any = None
