"""Reads a trajectory with all that it refers to: its subagents and its continuation.

A file that another refers to is also read by itself, in any order. So a trajectory's id and keys
follow from its own content alone, and the one that refers to it only adds how they are related.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from sessionette_ingest import times
from sessionette_ingest.readers import inference, jsonl
from sessionette_ingest.readers.atif import ours
from sessionette_ingest.readers.atif.conversation import Conversation
from sessionette_ingest.readers.atif.shapes import Step, Trajectory
from sessionette_ingest.readers.base import ReadLog, UnreadableError
from sessionette_ingest.readers.building import argument
from sessionette_ingest.readers.data_exports.conversations import convert
from sessionette_ingest.records import Annotation, Record, Relation, Session


class _Link(NamedTuple):
    """How a trajectory came from another."""

    parent_id: str | None = None
    relation: Relation | None = None
    call_id: str | None = None


def is_trajectory(path: Path) -> bool:
    """Tell whether a file that does not open with ATIF's version is a trajectory all the same."""
    try:
        steps = jsonl.document(path, Trajectory).steps
    except UnreadableError:
        return False
    return any(argument(step, "source") and "step_id" in step for step in steps)


def read_trajectory(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield the sessions of a trajectory, of its subagents and of its continuations."""
    trajectory = jsonl.document(path, Trajectory)
    if ours.is_export(trajectory):
        return ours.records(trajectory, log)
    return _Family(path, log).records(trajectory, path, _Link())


class _Family:
    """The trajectories that one file leads to. Each other file is read once."""

    def __init__(self, path: Path, log: ReadLog) -> None:
        self._folder = path.resolve().parent
        self._seen = {path.resolve()}
        self._log = log

    def records(
        self, trajectory: Trajectory, path: Path, link: _Link, scope: str = ""
    ) -> Iterator[Record]:
        """Yield one trajectory's records, and then its relatives'. `scope` is its embedder's id."""
        steps = {
            number: step
            for number, raw in enumerate(trajectory.steps, 1)
            if (step := convert(raw, Step, f"step {number}", self._log))
        }
        name = session_id(trajectory, list(steps.values()), scope)
        session = Session(id=name, parent_id=link.parent_id, relation=link.relation)
        conversation = Conversation(session, trajectory, self._log)
        yield from conversation.records(steps)
        if link.call_id:
            yield Annotation(name, "parent_call", link.call_id)
        yield from self._subagents(trajectory, path, conversation)
        if found := self._file(trajectory.continued_trajectory_ref, path):
            follows = link if link.relation == "subagent" else _Link(name, "resume")
            yield from self.records(*found, follows)

    def _subagents(
        self, trajectory: Trajectory, path: Path, parent: Conversation
    ) -> Iterator[Record]:
        name, unresolved = parent.session.id, list(parent.references)
        for raw in trajectory.subagent_trajectories or ():
            if child := convert(raw, Trajectory, "a subagent", self._log):
                own = [
                    (reference, call_id)
                    for reference, call_id in unresolved
                    if reference.trajectory_id and reference.trajectory_id == child.trajectory_id
                ]
                unresolved = [pair for pair in unresolved if pair not in own]
                link = _Link(name, "subagent", own[0][1] if own else None)
                yield from self.records(child, path, link, scope=name)
        for reference, call_id in unresolved:
            if found := self._file(reference.trajectory_path, path):
                yield from self.records(*found, _Link(name, "subagent", call_id))

    def _file(self, reference: str | None, referrer: Path) -> tuple[Trajectory, Path] | None:
        """Read the file that a trajectory refers to, if it is in or below the first one's folder.

        Of a URL or a path that leads elsewhere, such as a container's, only the name is tried.
        """
        if not reference or "\0" in reference:
            return None
        written = PureWindowsPath(reference)  # which takes either kind of slash
        is_below = not (written.anchor or ".." in written.parts or "://" in reference)
        path = referrer.parent.joinpath(*written.parts if is_below else [written.name])
        if path.resolve() in self._seen:
            return None
        self._seen.add(path.resolve())
        if path.suffix == ".json" and path.resolve().is_relative_to(self._folder):
            if trajectory := jsonl.sidecar(path, Trajectory, self._log):
                return trajectory, path
            if path.exists():  # it is excluded, or has been reported
                return None
        self._log.problems.append(f"it refers to {reference}, which is not in its folder")
        return None


def session_id(trajectory: Trajectory, steps: list[Step], scope: str = "") -> str:
    """Return an id that stays as the trajectory grows, though its own may be shared or missing.

    Runs of one task begin alike. Without a time or a UUID, only all their steps tell them apart.
    """
    names = (trajectory.trajectory_id, trajectory.session_id)
    own = (n for n, s in enumerate(steps, 1) if s.source != "system" and not s.is_copied_context)
    opening = steps[: next(own, 1)]
    is_dated = any(times.timestamp(step.timestamp) for step in opening)
    marks: list[Any] = [
        (times.timestamp(s.timestamp), s.message, bool(s.is_copied_context)) for s in opening
    ]
    if not (scope or is_dated or re.search(inference.UUID, repr(names))):
        marks = trajectory.steps
    name = re.sub(r"[^\w-]+", "-", names[0] or names[1] or trajectory.agent.name)[:60]
    mark = inference.digest(scope, *names, trajectory.agent.name, json.dumps(marks, sort_keys=True))
    return f"atif_{name}_{mark[:12]}"
