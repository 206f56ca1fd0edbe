"""The tokens and costs that a trajectory states."""

from collections.abc import Mapping
from typing import Any

from sessionette_ingest import times
from sessionette_ingest.readers.atif.shapes import Agent, Metrics, Step, Trajectory
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.data_exports.conversations import convert
from sessionette_ingest.records import SUMMED, Session, Usage

_WRITES = ("cache_creation_input_tokens", "cache_write_input_tokens", "cache_write_tokens")
# Harbor's converters for these leave cache writes out of `prompt_tokens`. The others count them in.
_WRITES_APART = ("opencode", "mimo", "rovodev-cli")


def add_requests(
    session: Session, trajectory: Trajectory, steps: Mapping[int, Step], log: ReadLog
) -> str:
    """Add a request for each step that has metrics, and return a note if they fall short."""
    agent, total_key = trajectory.agent, f"{session.id}:total"
    for number, step in steps.items():
        if step.metrics and not step.is_copied_context:
            metrics = convert(step.metrics, Metrics, f"step {number}'s metrics", log)
            if request := _request(f"{session.id}:{number}:request", metrics, agent):
                request.model = step.model_name or request.model
                request.timestamp = times.timestamp(step.timestamp)
                session.usage.append(request)
    stated = _without_prefix(trajectory.final_metrics)
    totals = convert(stated, Metrics, "final_metrics", log)
    total = _request(total_key, totals, agent)
    # A total can include what was used before a continuation, and what subagents used.
    is_own = not trajectory.subagent_trajectories and not any(
        step.is_copied_context or any(result.subagent_trajectory_ref for result in step.results)
        for step in steps.values()
    )
    if session.usage:
        session.superseded.append(total_key)
        counted = sum(request.output_tokens for request in session.usage)
        is_short = is_own and total and total.output_tokens > counted
        return "The trajectory's totals are more than its steps account for." if is_short else ""
    if not total:
        return "The trajectory records no tokens."
    if not is_own:
        return "The trajectory gives only a total that may include other sessions', so none counts."
    moments = (times.timestamp(step.timestamp) for step in steps.values())
    total.timestamp = max(filter(None, moments), default=None)
    total.tier = SUMMED
    session.usage.append(total)
    return "The trajectory gives only its total of tokens."


def _without_prefix(totals: dict[str, Any] | None) -> dict[str, Any]:
    """Give the totals the names that a step's metrics have."""
    return {
        name.removeprefix("total_"): _without_prefix(value) if isinstance(value, dict) else value
        for name, value in (totals or {}).items()
    }


def _request(key: str, metrics: Metrics | None, agent: Agent) -> Usage | None:
    if not metrics or not (metrics.prompt_tokens or metrics.completion_tokens or metrics.cost_usd):
        return None
    extra, cached = metrics.extra or {}, metrics.cached_tokens or 0
    uncached = max((metrics.prompt_tokens or 0) - cached, 0)
    written = _count(extra, *_WRITES)
    are_writes_apart = agent.name in _WRITES_APART or written > uncached
    return Usage(
        key=key,
        model=agent.model_name,
        input_tokens=uncached if are_writes_apart else uncached - written,
        output_tokens=metrics.completion_tokens or 0,
        cache_read_tokens=cached,
        cache_write_tokens=written,
        cache_write_1h_tokens=_count(extra.get("cache_creation"), "ephemeral_1h_input_tokens"),
        agent_cost_usd=metrics.cost_usd,
    )


def _count(extra: Any, *names: str) -> int:
    values = map(extra.get, names) if isinstance(extra, dict) else ()
    return next((value for value in values if type(value) is int and 0 < value < 2**40), 0)
