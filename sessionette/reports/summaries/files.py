"""Follows each file through a session's edits, to say what became of it on balance."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from sessionette.db import sql
from sessionette.transcript.entries import StoredCall
from sessionette_ingest import shell
from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.shell.steps import split_options

# A file is `written` if it was written whole and nothing tells whether it was there before.
State = Literal["read", "added", "written", "changed", "moved", "removed"]
_EDITS = f"select * from edits where session_id {AMONG}"


@dataclass
class File:
    """A file that a session read or changed, with the calls that did so."""

    path: str
    state: State = "read"
    moved_from: str | None = None
    changes: list[StoredCall] = field(default_factory=list)
    reads: list[StoredCall] = field(default_factory=list)
    added: int = 0  # lines, summed over its changes
    removed: int = 0
    is_counted: bool = True  # whether the lines of every change are known


def touched_by(connection: sqlite3.Connection, calls: Sequence[StoredCall]) -> list[File]:
    """Return the files that these calls read or changed, the most changed first.

    A file that they added and then deleted is left out.
    """
    edits = defaultdict(list)
    for edit in sql.select(connection, _EDITS, [json_list({call.session_id for call in calls})]):
        edits[edit["session_id"], edit["seq"]].append(edit)
    files: dict[str, File] = {}
    for call in calls:
        for folder in _removed_by(call):
            if any(path.startswith(f"{folder}/") for path in files):
                _delete(files, folder, call)
        for edit in edits[call.session_id, call.seq]:
            if edit["action"] == "delete":
                _delete(files, edit["path"], call)
            else:
                _change(files, edit, call)
        for path, action in json.loads(call.files or "{}").items():
            if action == "read" and call.status not in ("error", "denied"):
                files.setdefault(path, File(path)).reads.append(call)
    return sorted(files.values(), key=lambda f: (-f.added - f.removed, -len(f.reads), f.path))


def _removed_by(call: StoredCall) -> list[str]:
    """List the paths that a command removed. `edits` has only files, and these may be folders."""
    if not call.command or "rm " not in call.command or call.status == "denied":
        return []
    steps = shell.steps_of(call.command, call.tool, call.input, call.workdir) or []
    outcome = shell.Outcome(steps, call.status, call.exit_code, call.output or "")
    return [
        step.path(word)
        for step in steps
        if step.program in ("rm", "git rm") and "--cached" not in step.arguments
        if outcome.ran(step) and outcome.succeeded(step)
        for word in split_options(step.arguments)[1]
    ]


def _take(files: dict[str, File], path: str) -> list[File]:
    """Remove and return the file at a path or, if that is a folder, the files inside it."""
    return [files.pop(name) for name in list(files) if f"{name}/".startswith(f"{path}/")]


def _delete(files: dict[str, File], path: str, call: StoredCall) -> None:
    known = {file.path: file for file in _take(files, path)}
    file = known.get(path, File(path))
    if file.state != "added":
        path = file.moved_from or path
        files.setdefault(path, File(path, "removed", changes=[call]))


def _change(files: dict[str, File], edit: sql.Row, call: StoredCall) -> None:
    path, origin = edit["path"], edit["moved_from"]
    if origin and path in files:  # it takes the place of a file that was there
        _delete(files, origin, call)
        origin, files[path].is_counted = None, False
    elif origin:
        for moved in _take(files, origin):
            moved.path = path + moved.path.removeprefix(origin)
            files[moved.path] = moved
    file = files.setdefault(path, File(path))
    file.state = _state_after(file, edit, is_move=bool(origin))
    if origin and file.state == "moved":
        file.moved_from = file.moved_from or origin
    if file.moved_from == path:  # it is back where it began
        file.state, file.moved_from = "changed", None
    file.changes.append(call)
    file.added += edit["lines_added"] or 0
    file.removed += edit["lines_removed"] or 0
    file.is_counted &= None not in (edit["lines_added"], edit["lines_removed"])


def _state_after(file: File, edit: sql.Row, is_move: bool) -> State:
    if file.state in ("added", "moved"):
        return file.state
    if is_move:
        return "moved"
    if file.changes:
        return "written" if file.state == "written" else "changed"
    if edit["action"] == "add":
        return "added"
    was_there = edit["action"] == "edit" or edit["lines_removed"] or file.reads
    return "changed" if was_there else "written"
