"""The fields of Claude Code's records that we use. All others are skipped without decoding."""

from typing import Any

from msgspec import Raw, Struct, field

from sessionette_ingest.readers.jsonl import NOTHING, Count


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


class Block(Struct):
    """A content block: text, thinking, a tool call or a tool result."""

    type: str | None = None
    text: str | None = None
    thinking: str | None = None
    id: str | None = None
    name: str | None = None
    input: Any = None
    tool_use_id: str | None = None
    is_error: bool | None = None
    content: Any = None


class Body(Struct):
    """The `message` of a user or assistant record."""

    id: str | None = None
    model: str | None = None
    content: str | list[Block] | None = None
    usage: Tokens | None = None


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
    agent_id: str | None = None
    timestamp: str | float | None = None
    cwd: str | None = None
    git_branch: str | None = None
    is_sidechain: bool | None = None
    is_meta: bool | None = None
    is_compact_summary: bool | None = None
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


class Attachment(Struct, rename="camel"):
    """The `attachment` of a record, such as a queued prompt or a hook's output."""

    type: str | None = None
    command_mode: str | None = None
    origin: Origin | str | None = None
    is_meta: bool | None = None
    prompt: Any = None
    content: Any = None


class Progress(Struct):
    """The `data` of a progress record, which can hold a copy of a subagent's record."""

    message: Line | str | None = None


class AgentResult(Struct, rename="camel"):
    """The `toolUseResult` of a call that ran a subagent."""

    agent_id: str | None = None


class AgentMeta(Struct, rename="camel"):
    """The `.meta.json` file beside a subagent's transcript."""

    agent_type: str | None = None
    description: str | None = None
    tool_use_id: str | None = None
    parent_agent_id: str | None = None


class CustomTitle(Struct):
    """The `custom-title.json` file in a session's folder."""

    title: str | None = field(default=None, name="customTitle")
