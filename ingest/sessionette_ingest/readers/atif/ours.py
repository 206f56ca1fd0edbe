"""Reads back what `sessionette export --format atif` wrote.

Whatever ATIF has no field for is in `extra.sessionette`, under the names that our records have. So
a session comes back with its own id, agent and keys, and is known for the same one, as in a merge.
"""

from collections.abc import Iterator
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from sessionette_ingest import times
from sessionette_ingest.readers.atif.shapes import Extra, Step, Trajectory
from sessionette_ingest.readers.base import Exported, ReadLog, UnreadableError
from sessionette_ingest.readers.building import block_text
from sessionette_ingest.readers.data_exports.conversations import convert
from sessionette_ingest.records import (
    TOKEN_COLUMNS,
    Annotation,
    Completeness,
    Item,
    Message,
    Record,
    Relation,
    Session,
    StoredKey,
    ToolCall,
    Usage,
)

ItemT = TypeVar("ItemT", bound=Item)

EXTRA = "sessionette"
WRAPPED_INPUT = "input"  # ATIF's arguments are an object, so anything else goes under this name

_Key = Annotated[str, Meta(pattern=r"\A-?\d{1,19}\Z")]
_LARGEST = 2**45  # so that sums still fit SQLite's integers


class Head(Struct, omit_defaults=True):
    """What a trajectory's `extra` says of its session."""

    source: Annotated[str, Meta(pattern=r"\A[a-z][a-z0-9_-]*\Z")]
    host: str | None = None
    is_redacted: bool = False
    cwd: str | None = None
    parent_id: str | None = None
    relation: Relation | None = None
    agent_type: str | None = None
    resume: list[str] = []
    prompts_only: bool = False
    superseded: list[_Key] = []
    aliases: list[_Key] = []
    annotations: list[Annotation] = []


def is_export(trajectory: Trajectory) -> bool:
    return bool(trajectory.trajectory_id and _ours(trajectory.extra))


def records(trajectory: Trajectory, log: ReadLog) -> Iterator[Record]:
    """Yield an exported session, its annotations, and the same of its subagents."""
    try:
        head = msgspec.convert(_ours(trajectory.extra), Head)
    except msgspec.ValidationError as error:
        raise UnreadableError(f"extra.{EXTRA}: unexpected shape ({error})") from error
    log.exported = log.exported or Exported(head.host, head.is_redacted)
    session = Session(
        id=trajectory.trajectory_id or "",
        source=head.source,
        cwd=head.cwd,
        parent_id=head.parent_id,
        relation=head.relation,
        agent_type=head.agent_type,
        resume=head.resume,
        prompts_only=head.prompts_only,
        superseded=list(map(StoredKey, head.superseded)),
        aliases=list(map(StoredKey, head.aliases)),
    )
    for number, raw in enumerate(trajectory.steps, 1):
        try:
            _add(session, msgspec.convert(raw, Step))
        except (ValueError, TypeError, AttributeError) as error:
            log.bad_line(None, f"step {number} is not as Sessionette wrote it ({error})")
    session.entries.sort(key=lambda entry: entry.position)
    yield session
    for annotation in head.annotations:
        quotes = annotation.quotes and StoredKey(annotation.quotes)
        yield msgspec.structs.replace(annotation, quotes=quotes)
    for raw in trajectory.subagent_trajectories or ():
        if child := convert(raw, Trajectory, "a subagent", log):
            yield from records(child, log)


def _add(session: Session, step: Step) -> None:
    """Add a step's entries and requests. A copied step belongs to another session's export."""
    if step.is_copied_context:
        return
    details = _ours(step.extra)
    if (step.message or step.reasoning_content) and not details:
        raise ValueError(f"it has no extra.{EXTRA}")
    for name, text in (("thinking", step.reasoning_content), ("message", step.message)):
        if name in details:
            session.entries.append(_item(details[name], Message, text=block_text(text)))
    outputs = {result.source_call_id: block_text(result.content) for result in step.results}
    for call in step.tool_calls or ():
        facts = _ours(call.extra)
        arguments = call.arguments.get(WRAPPED_INPUT) if facts.get("is_wrapped") else call.arguments
        stated = {"tool": call.function_name, "output": outputs.get(call.tool_call_id)}
        session.entries.append(_item(facts, ToolCall, input=arguments, **stated))
    session.usage += (_item(request, Usage) for request in details.get("requests", ()))


def _item(details: dict[str, Any], shape: type[ItemT], **stated: Any) -> ItemT:
    item = msgspec.convert(details | stated, shape)
    counts = (getattr(item, name, 0) for name in (*TOKEN_COLUMNS, "position"))
    if abs(int(item.key)) >= 2**63 or not all(0 <= count < _LARGEST for count in counts):
        raise ValueError("a number is out of range")
    item.key, item.timestamp = StoredKey(item.key), times.timestamp(item.timestamp)
    item.grade = min(item.grade, Completeness.WHOLE)
    return item


def _ours(extra: Extra) -> dict[str, Any]:
    details = (extra or {}).get(EXTRA)
    return details if isinstance(details, dict) else {}
