"""Rebuilds subagent runs whose files are missing from the copies in their parent's progress rows.

The copies hold a run's brief, calls and results, under the keys that its own file gives them.
Each is a stand-in, which gives way to that file whenever it comes.
"""

from collections import defaultdict
from collections.abc import Container, Iterator
from functools import cached_property
from pathlib import Path

from sessionette_ingest.readers.claude import usage
from sessionette_ingest.readers.claude.conversation import Conversation
from sessionette_ingest.readers.claude.shapes import Line
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Completeness, Session, ToolCall

# Leaves room between the copies for the replies and thinking that only the run's own file has.
_POSITIONS_PER_COPY = 20


class CopiedRuns:
    """The copies of subagents' records in one transcript, which really lies at `path`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._copies: dict[str, list[tuple[Line, int | None]]] = defaultdict(list)
        self._call_ids: dict[str, str | None] = {}  # by agent id, the call that started it

    def take(self, agent_id: str, copy: Line, row: Line, place: Place) -> None:
        """Keep the copy that a progress row holds, unless its run has a file in this session."""
        if copy.uuid and agent_id not in self._with_own_file:
            copy.cwd, copy.git_branch = row.cwd, row.git_branch
            self._copies[agent_id].append((copy, place.line))
            self._call_ids.setdefault(agent_id, row.parent_tool_use_id)

    def rebuild(
        self, parent: Conversation, inline: Container[str]
    ) -> Iterator[tuple[str, ToolCall, Conversation]]:
        """Yield the agent id, starting call and conversation of each run that the parent began.

        `inline` has the ids of the agents whose real records are in the transcript.
        """
        for agent_id, copies in self._copies.items():
            call = parent.calls.get(self._call_ids[agent_id] or "")
            if not call or call.inherited or agent_id in inline:
                continue
            if self._has_file_in_project(agent_id):
                continue
            session = parent.session
            run = Conversation(
                Session(
                    id=f"{session.id}_{agent_id}",
                    cwd=session.cwd,
                    parent_id=session.id,
                    relation="subagent",
                )
            )
            for number, (copy, line) in enumerate(copies):
                run.branch = usage.branch_name(copy.git_branch) or call.branch
                run.take(copy, Place(line, 1 + number * _POSITIONS_PER_COPY))
            for key in run.requests:
                parent.requests.pop(key, None)
            yield agent_id, call, run

    @cached_property
    def _with_own_file(self) -> set[str]:
        folder = self._path.with_name(self._path.name.partition(".")[0] or self._path.name)
        files = (folder / "subagents").rglob("agent-*.jsonl*")
        return {file.name.partition(".")[0].removeprefix("agent-") for file in files}

    def _has_file_in_project(self, agent_id: str) -> bool:
        """Look beside the transcript, and under the other sessions: this may be a fork of one."""
        name = f"agent-{agent_id}.jsonl"
        places = (f"{name}*", f"*/subagents/{name}") if agent_id.isalnum() else ()
        return any(any(self._path.parent.glob(pattern)) for pattern in places)


def as_stand_in(session: Session) -> Session:
    """Mark all of a rebuilt run as less complete than its own file."""
    for item in (*session.entries, *session.usage):
        item.grade = Completeness.STAND_IN
    return session
