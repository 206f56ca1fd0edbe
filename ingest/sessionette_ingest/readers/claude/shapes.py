"""The fields of Claude Code's records that we use. All others are skipped without decoding."""

from typing import Annotated, Any

from msgspec import Meta, Raw, Struct, field

from sessionette_ingest.readers.building import argument, block_text
from sessionette_ingest.readers.jsonl import NOTHING, Count

Dollars = Annotated[float, Meta(ge=0, le=2**40)]


class CacheCreation(Struct):
    """The tokens written to the cache, by how long they stay there."""

    ephemeral_1h_input_tokens: Count | None = None


class Tokens(Struct):
    """The usage of a request, or of one iteration within it."""

    input_tokens: Count | None = None
    output_tokens: Count | None = None
    cache_read_input_tokens: Count | None = None
    cache_creation_input_tokens: Count | None = None
    cache_creation: CacheCreation | None = None
    iterations: "list[Tokens] | None" = None
    type: str | None = None
    model: str | None = None
    speed: str | None = None
    service_tier: str | None = None


class ModelUsage(Struct, rename="camel"):
    """One model's part of a session's running totals."""

    input_tokens: Count = 0
    output_tokens: Count = 0
    cache_read_input_tokens: Count = 0
    cache_creation_input_tokens: Count = 0
    cost_usd: Dollars = field(default=0, name="costUSD")


class Block(Struct):
    """A content block: text, thinking, an image, a document, a tool call or a tool result."""

    type: str | None = None
    text: str | None = None
    thinking: str | None = None
    id: str | None = None
    name: str | None = None
    input: Any = None
    tool_use_id: str | None = None
    is_error: bool | None = None
    content: Any = None
    title: Any = None
    source: Any = None


def blocks_of(content: Any) -> list[Block]:
    """Return the blocks of a message, or of a queued prompt, which may be any JSON."""
    items = content if isinstance(content, list) else [content] if content else []
    return [item if isinstance(item, Block) else _as_block(item) for item in items]


def _as_block(item: Any) -> Block:
    return Block(type=argument(item, "type") or "text", text=block_text(item))


class Body(Struct):
    """The `message` of a user or assistant record."""

    id: str | None = None
    model: str | None = None
    content: str | list[Block] | None = None
    usage: Tokens | None = None
    stop_reason: str | None = None


class Origin(Struct):
    """Who or what sent a user record."""

    kind: str | None = None


class ForkedFrom(Struct, rename="camel"):
    """The record that a fork's record was copied from."""

    session_id: str | None = None
    message_uuid: str | None = None


class Worktree(Struct, rename="camel"):
    """The git worktree that a session is in."""

    worktree_branch: str | None = None


class Line(Struct, rename="camel"):
    """A transcript record of any type."""

    type: str | None = None
    subtype: str | None = None
    uuid: str | None = None
    parent_uuid: str | None = None
    session_id: str | None = None
    request_session_id: str | None = None
    agent_id: str | None = None
    timestamp: str | float | None = None
    cwd: str | None = None
    git_branch: str | None = None
    is_sidechain: bool | None = None
    is_meta: bool | None = None
    is_compact_summary: bool | None = None
    is_api_error_message: bool | None = None
    error: Any = None
    retry_attempt: int | None = None
    origin: Origin | str | None = None
    prompt_source: str | None = None
    plan_content: str | None = None
    forked_from: ForkedFrom | None = None
    tool_denial_kind: str | None = None
    message: Body | str | None = None
    content: Any = None
    tool_use_result: Raw = NOTHING
    attachment: Raw = NOTHING
    data: Raw = NOTHING
    operation: str | None = None
    summary: str | None = None
    leaf_uuid: str | None = None
    explicit: bool | None = None
    custom_title: str | None = None
    ai_title: str | None = None
    pr_url: str | None = None
    relocated_cwd: str | None = None
    continued_in_session_id: str | None = None
    worktree_session: Worktree | None = None
    total_cost_usd: Dollars | None = field(default=None, name="totalCostUSD")
    model_usage: dict[str, ModelUsage] | None = None
    has_unknown_model_cost: bool | None = None
    start_time: float | str | None = None


class Attachment(Struct, rename="camel"):
    """The `attachment` of a record, such as a queued prompt or a hook's output."""

    type: str | None = None
    command_mode: str | None = None
    origin: Origin | str | None = None
    is_meta: bool | None = None
    prompt: Any = None
    filename: str | None = None
    content: Any = None
    added_names: Any = None


class Progress(Struct):
    """The `data` of a progress record, which can hold a copy of a subagent's record."""

    message: Line | str | None = None


class AgentResult(Struct, rename="camel"):
    """The `toolUseResult` of a call that ran a subagent."""

    agent_id: str | None = None


class Hunk(Struct, rename="camel"):
    """One changed stretch of a file."""

    old_start: int
    old_lines: int
    new_start: int
    new_lines: int
    lines: list[str]


class EditResult(Struct, rename="camel"):
    """The `toolUseResult` of a call that changed a file."""

    structured_patch: list[Hunk] | None = None


class AnswerNote(Struct):
    """What the person wrote beside the answer that they chose."""

    notes: str | None = None


class Answers(Struct):
    """The `toolUseResult` of a call that asked the person questions, by question."""

    answers: dict[str, str | list[str]] = {}
    annotations: dict[str, AnswerNote] = {}
    response: str | None = None


class AgentMeta(Struct, rename="camel"):
    """The `.meta.json` file beside a subagent's transcript."""

    agent_type: str | None = None
    description: str | None = None
    tool_use_id: str | None = None
    parent_agent_id: str | None = None


class CustomTitle(Struct):
    """The `custom-title.json` file in a session's folder."""

    title: str | None = field(default=None, name="customTitle")
