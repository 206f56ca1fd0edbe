"""The `_commits_made` table: the commits that each call made, by its transcript alone."""

import json
from functools import partial
from itertools import groupby
from typing import Any

from sessionette_ingest import commits, edits, paths, shell
from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.derived.artifacts import Artifacts
from sessionette_ingest.archive.derived.base import Changes, Derived

_COLUMNS = "session_id, seq, timestamp, hash, subject"
_CALLS = "tool_calls cross join sessions on sessions.id = session_id"
_RUNS = f"""
    select session_id, seq, round(julianday(timestamp) * 86400000), tool_calls.duration_ms,
        {edits.CALL_COLUMNS}
    from {_CALLS} where session_id {AMONG} and instr(command, 'git') order by session_id, seq
"""
_LAST_EDIT = f"""
    select {edits.CALL_COLUMNS} from {_CALLS} where session_id = ?1 and seq = (
        select max(seq) from edits where session_id = ?1 and seq < ?2 and name = ?3 and path = ?4)
"""
_POLLS = """
    select input, output from tool_calls
    where session_id = ? and seq > ? and command is null and instr(input, ?) order by seq
"""
_PROCESS_ARGUMENTS = ("session_id", "bash_id", "shell_id", "task_id")


class CommitsMade(Derived):
    """Lists each session's commits afresh when it changes, since later calls tell their hashes."""

    inputs = {"sessions": ()}
    outputs = {"_commits_made": _COLUMNS}

    def __init__(self, artifacts: Artifacts) -> None:
        self._artifacts = artifacts

    def remove(self, changes: Changes, table: str, ids: list[int]) -> None:
        changes.connection.execute(
            "delete from _commits_made "
            f"where session_id in (select id from sessions where number {AMONG})",
            [json_list(ids)],
        )

    def refresh(self, changes: Changes) -> None:
        sessions = json_list(changes.stale_sessions)
        stored = (
            f"select session_id, seq, hash, subject from _commits_made where session_id {AMONG}"
        )
        before = set(changes.connection.execute(stored, [sessions]))
        changes.connection.execute(
            f"delete from _commits_made where session_id {AMONG}", [sessions]
        )
        _insert(changes, sessions)
        after = set(changes.connection.execute(stored, [sessions]))
        call = "select id from tool_calls where session_id = ? and seq = ?"
        pending = set(changes.pending(self._artifacts, "tool_calls"))
        outdated = {
            call_id
            for row in before | after
            for call_id in changes.column(call, *row[:2])
            if call_id in pending or (row in before) != (row in after)
        }
        self._artifacts.outdate(changes, sorted(outdated))

    def rebuild(self, changes: Changes) -> None:
        changes.connection.execute("delete from _commits_made")
        _insert(changes, json_list(changes.column("select id from sessions")))


def _insert(changes: Changes, sessions: str) -> None:
    rows: list[tuple[Any, ...]] = []
    calls = changes.connection.execute(_RUNS, [sessions])
    for session_id, own in groupby(calls, key=lambda row: row[0]):
        runs = (commits.Run(row[1], row[2], row[3], edits.Call(*row[4:])) for row in own)
        made = commits.made_by(
            runs, partial(_written, changes, session_id), partial(_polled, changes, session_id)
        )
        rows += ((commit.hash, commit.subject, session_id, commit.run.seq) for commit in made)
    changes.connection.executemany(
        f"insert into _commits_made ({_COLUMNS}) select session_id, seq, timestamp, ?, ? "
        "from tool_calls where session_id = ? and seq = ?",
        rows,
    )


def _written(changes: Changes, session_id: str, seq: int, path: str) -> str:
    """Return the text that a session last gave a file before an entry."""
    for row in changes.connection.execute(_LAST_EDIT, [session_id, seq, paths.name(path), path]):
        for edit in edits.of_call(edits.Call(*row)):
            if edit.path == path and edit.content is not None:
                return edit.content
    return shell.UNKNOWN


def _polled(changes: Changes, session_id: str, seq: int, process: str) -> str:
    """Return what later calls read from a process that an entry left running."""
    return "\n".join(
        output
        for arguments, output in changes.connection.execute(_POLLS, [session_id, seq, process])
        if output
        and isinstance(named := json.loads(arguments), dict)
        and any(str(named.get(name)) == process for name in _PROCESS_ARGUMENTS)
    )
