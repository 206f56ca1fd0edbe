"""The fields of Copilot CLI's events that we use."""

from typing import Any

from msgspec import Raw, Struct, field

from sessionette_ingest.readers.jsonl import NOTHING, Count, ExitCode

# Known, and of no use to the archive. Anything else is counted as an unknown type.
IGNORED_FAMILIES = frozenset(
    """abort assistant auto_mode_switch capabilities command commands elicitation exit_plan_mode
    external_tool hook mcp mcp_app model pending_messages permission sampling session
    session_limits_exhausted skill subagent system tool tool_search ui user_input
    workflow""".split()
)


class Event(Struct, rename="camel"):
    """One line of a log, with its `data` not yet decoded."""

    type: str | None = None
    id: str | None = None
    timestamp: str | float | None = None
    agent_id: str | None = None
    data: Raw = NOTHING


class Tokens(Struct, rename="camel"):
    """Token counts. `input_tokens` includes what was read from the cache and written to it."""

    input_tokens: Count | None = None
    output_tokens: Count | None = None
    cache_read_tokens: Count | None = None
    cache_write_tokens: Count | None = None
    model: str | None = None
    initiator: str | None = None


class Requests(Struct):
    """How many requests went to a model."""

    count: Count | None = None


class Metrics(Struct):
    """One model's totals in a shutdown event."""

    requests: Requests = field(default_factory=Requests)
    usage: Tokens = field(default_factory=Tokens)


class Context(Struct):
    """The folder and branch that a session is in."""

    cwd: str | None = None
    branch: str | None = None


class ToolRequest(Struct, rename="camel"):
    """A tool call, as a message announces it."""

    tool_call_id: str | None = None
    name: str | None = None
    arguments: Any = None
    mcp_server_name: str | None = None


class ShellExecution(Struct, rename="camel"):
    """How a shell command ended."""

    exit_code: ExitCode | None = None


class Notification(Struct, rename="camel"):
    """What a system notification is about."""

    shell_id: str | None = None
    exit_code: ExitCode | None = None


class Data(ToolRequest, rename="camel"):
    """The `data` of every event that we read."""

    session_id: str | None = None
    start_time: str | float | None = None
    context: Context | str | None = None
    cwd: str | None = None
    branch: str | None = None
    model: str | None = None
    new_model: str | None = None
    selected_model: str | None = None
    current_model: str | None = None
    content: str | None = None
    transformed_content: str | None = None
    message: str | None = None
    source: str | None = None
    attachments: Any = None
    kind: Notification | str | None = None
    is_autopilot_continuation: bool | None = None
    reasoning_text: str | None = None
    output_tokens: Count | None = None
    usage: Tokens | None = None
    tool_requests: list[ToolRequest] | None = None
    tool_name: str | None = None
    parent_tool_call_id: str | None = None
    success: bool | None = None
    result: Any = None
    error: Any = None
    shell_execution: ShellExecution | None = None
    agent_name: str | None = None
    summary_content: str | None = None
    compaction_tokens_used: Tokens | None = None
    model_metrics: dict[str, Metrics] | None = None
    up_to_event_id: str | None = None
    event_ids: list[str] | None = None
