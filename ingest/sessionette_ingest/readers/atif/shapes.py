"""The fields of a trajectory that we use. Each version of ATIF has only added some."""

from typing import Any

from msgspec import Struct

from sessionette_ingest.readers.jsonl import Count

Extra = dict[str, Any] | None


class Reference(Struct):
    """Where a subagent's trajectory is: embedded under an id, or in a file."""

    trajectory_id: str | None = None
    session_id: str | None = None
    trajectory_path: str | None = None


class Call(Struct):
    """A tool call."""

    function_name: str
    tool_call_id: str | None = None
    arguments: Any = None
    extra: Extra = None


class Result(Struct):
    """What came of a call, or of something that no call stands for."""

    source_call_id: str | None = None
    content: Any = None
    subagent_trajectory_ref: list[Reference] | None = None
    extra: Extra = None


class Observation(Struct):
    """The results of one step."""

    results: list[Result] | None = None


class Metrics(Struct):
    """What one step's requests used. `prompt_tokens` includes the cached ones."""

    prompt_tokens: Count | None = None
    completion_tokens: Count | None = None
    cached_tokens: Count | None = None
    cost_usd: float | None = None
    extra: Extra = None


class Step(Struct):
    """One message from the system or the person, or one response with its calls and results."""

    source: str
    message: Any = None
    timestamp: str | float | None = None
    model_name: str | None = None
    reasoning_content: str | None = None
    tool_calls: list[Call] | None = None
    observation: Observation | None = None
    metrics: Any = None  # checked alone, so that a bad count does not cost the words
    is_copied_context: bool | None = None
    extra: Extra = None

    @property
    def results(self) -> list[Result]:
        return (self.observation and self.observation.results) or []


class Agent(Struct):
    """The agent that ran."""

    name: str
    version: Any = None
    model_name: str | None = None
    extra: Extra = None


class Trajectory(Struct):
    """One run of one agent. Each step and subagent is checked alone."""

    agent: Agent
    steps: list[Any]
    session_id: str | None = None
    trajectory_id: str | None = None
    notes: str | None = None
    final_metrics: dict[str, Any] | None = None
    continued_trajectory_ref: str | None = None
    subagent_trajectories: list[Any] | None = None
    extra: Extra = None
