"""The fields of Kimi's records that we use."""

from typing import Any

from msgspec import Struct

from sessionette_ingest.readers.jsonl import Count

# Known, and of no use to the archive.
IGNORED_CLI_TYPES = frozenset(
    """
    TurnEnd StepInterrupted CompactionBegin HookTriggered HookResolved HookRequest
    MCPLoadingBegin MCPLoadingEnd ApprovalRequest ApprovalResponse ApprovalRequestResolved
    QuestionRequest QuestionResponse ToolCallRequest
    """.split()
)
# The `turn` and `agent` records repeat what the `context` records say.
IGNORED_CODE_TYPES = frozenset(
    """
    forked step.begin step.end turn.steer turn.cancel turn.step.interrupted context.clear
    context.undone context.update_token_count agent.switched agent.message.appended
    agent.turn.started agent.turn.ended llm.tools_snapshot subagent.started subagent.completed
    subagent.failed subagent.cancelled
    """.split()
)
# Every type that begins with one of these words and a dot holds only settings or state.
IGNORED_CODE_FAMILIES = frozenset(
    """
    changeNotifier cron file_history full_compaction goal interaction interruptionReminder mcp
    micro_compaction permission plan plan_mode plugin prompt runtime swarm_mode task
    token_counting tools tower_mode
    """.split()
)


class Part(Struct):
    """A piece of content: text, thinking or a medium."""

    type: str | None = None
    text: str | None = None
    think: str | None = None


Content = str | list[Part] | None


class Function(Struct):
    """A tool's name, and its arguments as JSON."""

    name: str | None = None
    arguments: str | None = None


class Call(Function):
    """A call in a whole message. Older ones have the name and arguments in `function`."""

    id: str | None = None
    function: Function | None = None


class Origin(Struct, rename="camel"):
    """Who or what wrote a message in the user's role."""

    kind: str = "user"
    name: str | None = None
    trigger: str | None = None
    in_turn: bool = False
    skill_name: str | None = None
    skill_args: str | None = None
    plugin_id: str | None = None
    command_name: str | None = None
    command_args: str | None = None


class ContextMessage(Struct):
    """A whole message, as Kimi CLI's `context.jsonl` has it."""

    role: str | None = None
    content: Content = None
    tool_calls: list[Call] | None = None
    tool_call_id: str | None = None


class CodeMessage(ContextMessage, rename="camel"):
    """A whole message, as Kimi Code has it."""

    tool_calls: list[Call] | None = None
    tool_call_id: str | None = None
    id: str | None = None
    origin: Origin | None = None
    is_error: bool | None = None


class CliTokens(Struct):
    """The usage of one request."""

    input_other: Count = 0
    output: Count = 0
    input_cache_read: Count = 0
    input_cache_creation: Count = 0


class CodeTokens(CliTokens, rename="camel"):
    """The same, in Kimi Code's spelling."""

    input_other: Count = 0
    input_cache_read: Count = 0
    input_cache_creation: Count = 0


class CliResult(Struct):
    """What a tool of Kimi CLI returned."""

    is_error: bool = False
    output: Content = None
    message: str | None = None
    display: Any = None


class CliPayload(Part):
    """The fields of every type of Kimi CLI's events."""

    id: str | None = None
    user_input: Content = None
    function: Function | None = None
    arguments_part: str | None = None
    tool_call_id: str | None = None
    return_value: CliResult | None = None
    token_usage: CliTokens | None = None
    event: "CliEvent | None" = None
    agent_id: str | None = None
    subagent_type: str | None = None
    parent_tool_call_id: str | None = None
    task_tool_call_id: str | None = None  # its earlier name
    error_type: str | None = None
    title: str | None = None
    body: str | None = None
    content: Any = None
    question: str | None = None
    response: Any = None


class CliEvent(Struct):
    """An event of Kimi CLI's, or of one of its subagents."""

    type: str
    payload: CliPayload


class CliRecord(Struct):
    """A line of Kimi CLI's log."""

    type: str | None = None
    timestamp: float | None = None
    message: CliEvent | None = None


class CliState(Struct):
    """A session's `state.json`, or a subagent's `meta.json`."""

    custom_title: str | None = None
    title_generated: bool = False
    subagent_type: str | None = None


class WorkDir(Struct):
    """A folder that Kimi CLI has run in."""

    path: str


class CliIndex(Struct):
    """`kimi.json`."""

    work_dirs: list[WorkDir] = []


class CodeResult(Struct, rename="camel"):
    """What a tool of Kimi Code returned."""

    output: Content = None
    is_error: bool | None = None
    note: str | None = None
    duration_ms: Count | None = None


class LoopEvent(Struct, rename="camel"):
    """A piece of a reply, a call or a result."""

    type: str = ""
    part: Part | None = None
    tool_call_id: str | None = None
    name: str | None = None
    args: Any = None
    display: Any = None
    result: CodeResult | None = None


class CodeRecord(Struct, rename="camel"):
    """A line of Kimi Code's log. `message` has other shapes in types that we do not read."""

    type: str | None = None
    time: float | None = None
    message: Any = None
    event: LoopEvent | None = None
    model: str | None = None
    model_alias: str | None = None
    profile_name: str | None = None
    cwd: str | None = None
    environment_disclosure: Any = None
    usage: CodeTokens | None = None
    summary: str | CodeMessage | None = None
    context_summary: str | None = None
    count: Count = 0
    error: Any = None
    error_message: str | None = None
    subagent_id: str | None = None
    parent_tool_call_id: str | None = None


class Agent(Struct, rename="camel"):
    """What a session's state says of one of its agents."""

    parent_agent_id: str | None = None
    labels: dict[str, Any] | None = None


class CodeState(Struct, rename="camel"):
    """A session's `state.json`."""

    id: str | None = None
    cwd: str | None = None
    work_dir: str | None = None
    created_at: str | float | None = None
    title: str | None = None
    title_kind: str | None = None
    is_custom_title: bool | None = None
    forked_from: str | None = None
    agents: dict[str, Agent] = {}
    custom: Any = None
