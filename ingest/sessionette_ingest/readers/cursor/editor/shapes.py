"""The fields of the editor's records that we use. A chat's encryption keys are not among them."""

from typing import Any

from msgspec import Struct, field

from sessionette_ingest.readers.jsonl import Count

PERSON, AGENT = 1, 2  # a bubble's `type`


class Model(Struct, rename="camel"):
    """The model that a chat or a turn was set to."""

    model_name: str | None = None


class Tokens(Struct, rename="camel"):
    """The tokens of one request."""

    input_tokens: Count | None = None
    output_tokens: Count | None = None


class ToolUse(Struct, rename="camel"):
    """A call with its result. Arguments, result and error are mostly JSON inside a string."""

    name: str | None = None
    tool: Any = None  # its number, where it has no name
    tool_call_id: str | None = None
    status: str | None = None
    user_decision: str | None = None
    raw_args: Any = None
    params: Any = None
    result: Any = None
    error: Any = None
    additional_data: Any = None


class Bubble(Struct, rename="camel"):
    """One thing that the person or the agent said or did."""

    bubble_id: str | None = None
    type: int | str | None = None
    text: str | None = None
    thinking: Any = None
    all_thinking_blocks: list[Any] | None = None
    tool_use: ToolUse | None = field(default=None, name="toolFormerData")
    created_at: str | float | None = None
    started_at_ms: Any = None
    completed_at_ms: Any = None
    timing_info: Any = None
    model_info: Model | None = None
    token_count: Tokens | None = None
    is_simulated_msg: bool | None = None
    context: Any = None
    images: list[Any] | None = None
    code_blocks: list[Any] | None = None
    conversation_summary: Any = None
    error_details: Any = None
    workspace_uris: list[Any] | None = None


class Listed(Struct, rename="camel"):
    """A bubble's place in a chat."""

    bubble_id: str | None = None


class Subagent(Struct, rename="camel"):
    """What a subagent's chat says of how it began."""

    parent_composer_id: str | None = None
    subagent_type_name: str | None = None
    tool_call_id: str | None = None


class Span(Struct, rename="camel"):
    """When a chat began, and when it was last used."""

    created_at: str | float | None = None
    last_updated_at: str | float | None = None


class Composer(Span, rename="camel"):
    """A chat's header."""

    name: str | None = None
    model_config: Model | None = None
    listed: list[Listed | None] | None = field(default=None, name="fullConversationHeadersOnly")
    conversation: list[Any] | None = None  # the bubbles themselves, before they had rows
    capabilities: Any = None  # one of them held the calls, before their bubbles did
    workspace_identifier: Any = None
    tracked_git_repos: Any = None
    subagent_info: Subagent | None = None
    latest_conversation_summary: Any = None
