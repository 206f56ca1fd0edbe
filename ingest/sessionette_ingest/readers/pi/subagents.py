"""Subagents, which an extension keeps in a folder that is named like their parent's file.

A subagent's file is `<time>_<session>/<run>/run-0/session.jsonl`, and those of its own subagents
are under `session/` beside it.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from sessionette_ingest import paths, times
from sessionette_ingest.readers import inference, jsonl
from sessionette_ingest.readers.base import ReadLog, UnreadableError
from sessionette_ingest.readers.building import argument
from sessionette_ingest.readers.cursor import opening
from sessionette_ingest.records import Annotation, Retraction

_SESSION_FOLDER = re.compile(r"(\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-\d{3}Z)_(.+)")


class Lineage(NamedTuple):
    """What a subagent's path says of it."""

    alias: str  # the part of the path that stays the same when the store is moved
    root: str  # Pi's id for the session that the person ran
    root_id: str


def lineage(segments: Sequence[str]) -> Lineage | None:
    """Return the lineage of the file at this path, or None if it is no subagent's."""
    # Whatever is above the project's folder, such as a dated backup, is not Pi's.
    top = max((i for i, name in enumerate(segments) if name.startswith("--")), default=0)
    for index, name in enumerate(segments[top:-1], top):
        if folder := _SESSION_FOLDER.fullmatch(name):
            started, root = folder.groups()
            return Lineage("/".join(segments[index:]), root, inference.unique_id(root, started))
    return None


def parent_id(path: Path, own: Lineage, log: ReadLog) -> str:
    """Return the id of the subagent that started this one, or else that of the root."""
    folders = path.parents[: own.alias.count("/")]
    if folder := next((folder for folder in folders if folder.name == "session"), None):
        with suppress(OSError, UnreadableError):
            file = log.consult(folder.with_suffix(".jsonl"), is_shared=True)
            header = next(jsonl.head(file, ReadLog()), None)
            if name := argument(header, "id"):
                return inference.unique_id(name, times.timestamp(argument(header, "timestamp")))
    return own.root_id


def started_by(call_id: str, details: Any) -> Iterator[Annotation]:
    """Yield what a call's result says of the subagents that have files of their own."""
    runs = details.get("results") if isinstance(details, dict) else None
    for run in runs if isinstance(runs, list) else ():
        if child := lineage(paths.segments(argument(run, "sessionFile") or "")):
            yield Annotation(child.alias, "parent_call", call_id)
            if agent := argument(run, "agent"):
                yield Annotation(child.alias, "agent_type", agent)


def retract_debug_copy(path: Path) -> Iterator[Retraction]:
    """Take back the Cursor session that was once made of a run's copy, which looks like one."""
    conversation = opening.read(path)
    if conversation.entries:
        yield Retraction(opening.id_by_content(path, conversation))
