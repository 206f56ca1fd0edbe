"""The fields of Qwen Code's records that we use."""

from typing import Any

from msgspec import Raw, Struct, field

from sessionette_ingest.readers.gemini.shapes import Content
from sessionette_ingest.readers.jsonl import NOTHING, Count

# Known, and of no use to the archive.
IGNORED_SUBTYPES = frozenset(
    """agent_bootstrap agent_launch_prompt at_command attribution_snapshot background_task_completed
    branch_checkpoint file_history_snapshot goal_runtime goal_state goal_turn_end omni_recall
    session_artifact_event session_artifact_snapshot session_model session_source
    session_sources_snapshot turn_result user_text_elements""".split()
)


class Body(Struct):
    """A message in the form of the Gemini API."""

    role: str | None = None
    parts: Content = None


class Tokens(Struct, rename="camel"):
    """The usage of one request."""

    prompt_token_count: Count | None = None
    candidates_token_count: Count | None = None
    thoughts_token_count: Count | None = None
    cached_content_token_count: Count | None = None
    total_token_count: Count | None = None


class Outcome(Struct, rename="camel"):
    """How a tool call ended."""

    call_id: str | None = None
    status: str | None = None
    error_type: str | None = None
    result_display: Any = None


class Origin(Struct, rename="camel"):
    """The record that a fork's record was copied from."""

    session_id: str | None = None
    message_uuid: str | None = None


class Line(Struct, rename="camel"):
    """A chat record of any type."""

    uuid: str | None = None
    parent_uuid: str | None = None
    session_id: str | None = None
    timestamp: str | float | None = None
    type: str | None = None
    subtype: str | None = None
    provenance: str | None = None
    cwd: str | None = None
    git_branch: str | None = None
    agent_id: str | None = None
    agent_name: str | None = None
    forked_from: Origin | None = None
    model: str | None = None
    message: Body | None = None
    usage_metadata: Tokens | None = None
    tool_call_result: Outcome | None = None
    system_payload: Raw = NOTHING


class Event(Struct):
    """A telemetry event. Those of a subagent are in its parent's chat."""

    name: str | None = field(default=None, name="event.name")
    prompt_id: str | None = None
    subagent_name: str | None = None
    model: str | None = None
    error_message: str | None = None
    input_token_count: Count | None = None
    output_token_count: Count | None = None
    thoughts_token_count: Count | None = None
    cached_content_token_count: Count | None = None
    total_token_count: Count | None = None

    @property
    def tokens(self) -> Tokens:
        return Tokens(
            prompt_token_count=self.input_token_count,
            candidates_token_count=self.output_token_count,
            thoughts_token_count=self.thoughts_token_count,
            cached_content_token_count=self.cached_content_token_count,
            total_token_count=self.total_token_count,
        )


class Payload(Struct, rename="camel"):
    """The `systemPayload` of every record that we read."""

    display_text: str | None = None
    custom_title: str | None = None
    title_source: str | None = None
    parent_session_id: str | None = None
    phase: str | None = None
    raw_command: str | None = None
    sent_to_model: bool | None = None
    ui_event: Event | None = None
    compressed_history: list[Body] | None = None


class Flags(Struct):
    """The settings that a subagent ran with."""

    model: str | None = None


class AgentMeta(Struct, rename="camel"):
    """The `.meta.json` file beside a subagent's chat."""

    agent_type: str | None = None
    description: str | None = None
    tool_use_id: str | None = None
    parent_agent_id: str | None = None
    persisted_cli_flags: Flags | None = None
