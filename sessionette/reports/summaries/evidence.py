"""Gathers what a session shows was asked, done and concluded. No model is involved."""

import json
import re
import sqlite3
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from sessionette.db import sql
from sessionette.search import similar
from sessionette.transcript.entries import StoredCall, StoredEntry, StoredMessage, relative
from sessionette.transcript.reading import Transcript
from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.families import with_subagents
from sessionette_ingest.edits import Edit

_ASSENT = re.compile(
    r"(?i)ok(ay)?|yes|no|sure|please|thanks?|you|continue|proceed|go|on|ahead|do|it|that|to|both"
    r"|y|yeah|yep|exit|quit"
)
_SHORTEST_EXPLANATION = 60
_SHARING_FILES = f"""
    select sessions.id, title, count(distinct value) as files
    from artifacts join sessions on sessions.id = session_id
    where kind = 'file' and action in ('add', 'edit', 'write') and relation is not 'subagent'
        and value {AMONG} and session_id != ?
    group by sessions.id order by files desc, ended_at desc limit 5
"""


@dataclass
class Turn:
    """A request, with the agent's last reply to it and the number of calls that it made."""

    request: StoredMessage
    closing: StoredMessage | None = None  # the turn's last reply
    calls: int = 0

    @property
    def is_substantial(self) -> bool:
        """Whether the request says something: not just `yes`, or a command such as `/model`.

        A command counts if the model went on to answer it.
        """
        text = self.request.text
        if text.startswith(("/", "!")) and not (self.closing or self.calls):
            return False
        return len(text) > 40 or not all(map(_ASSENT.fullmatch, re.findall(r"\w+", text)))

    @property
    def gist(self) -> StoredMessage:
        """The message that best says what the turn was about: the request, or else the reply."""
        return self.request if self.is_substantial else self.closing or self.request


@dataclass
class File:
    """A file that a session read or changed, with the calls that did so."""

    path: str
    state: str = "read"  # or added, changed or removed, on balance
    changes: list[StoredCall] = field(default_factory=list)
    reads: list[StoredCall] = field(default_factory=list)
    added: int = 0
    removed: int = 0
    is_counted: bool = True  # whether the lines of every change are known


@dataclass
class CitedArtifact:
    """A commit, pull request or link."""

    value: str
    entry: StoredEntry
    subject: str = ""


class Evidence:
    """The facts of one session, from which its summaries are written.

    Calls include those of the session's subagents. Rolled-back turns are left out.
    """

    def __init__(self, connection: sqlite3.Connection, prefix: str) -> None:
        self._connection = connection
        self.transcript = Transcript(connection, prefix)
        self.session = self.transcript.facts()
        self.entries = self.transcript.entries()
        self._family = with_subagents(connection, [self.transcript.id])
        others = (
            Transcript(connection, name) for name in self._family if name != self.transcript.id
        )
        everything = [*self.entries, *(entry for other in others for entry in other.entries())]
        self._by_place = {(entry.session_id, entry.seq): entry for entry in everything}
        self.notes = [e for e in everything if isinstance(e, StoredMessage) and e.kind == "note"]
        self.calls = [
            entry for entry in everything if isinstance(entry, StoredCall) and not entry.undone
        ]
        if len(self._family) > 1:
            self.calls.sort(key=lambda call: call.timestamp or "")

    def cite(self, *entries: StoredEntry) -> str:
        """Return a citation such as `[#12]`, which `sessionette show ID --seq 12` opens.

        A subagent's entry is cited with the subagent's id.
        """
        own = self.transcript.id
        places = (f"{'' if e.session_id == own else e.session_id + ' '}#{e.seq}" for e in entries)
        return f"[{', '.join(dict.fromkeys(places))}]"

    def short(self, path: str) -> str:
        """Return a path relative to the session's folder, if it is inside it."""
        return relative(path, self.session["cwd"])

    @cached_property
    def turns(self) -> list[Turn]:
        turns: list[Turn] = []
        for entry in (entry for entry in self.entries if not entry.undone):
            if isinstance(entry, StoredMessage) and entry.kind in ("prompt", "feedback", "task"):
                turns.append(Turn(entry))
            elif turns and isinstance(entry, StoredCall):
                turns[-1].calls += 1
            elif turns and isinstance(entry, StoredMessage) and entry.kind == "reply":
                turns[-1].closing = entry
        return turns

    @cached_property
    def requests(self) -> list[Turn]:
        """The substantial turns, and the first that the agent worked on, even a bare `continue`."""
        answered = [turn for turn in self.turns if turn.closing or turn.calls] or self.turns
        return [turn for turn in self.turns if turn.is_substantial or turn is answered[0]]

    @cached_property
    def replies(self) -> list[StoredMessage]:
        return [
            e
            for e in self.entries
            if isinstance(e, StoredMessage) and e.kind == "reply" and not e.undone
        ]

    def reply_between(self, failure: StoredCall, success: StoredCall) -> StoredMessage | None:
        """Return the longest explanation that the agent gave soon after a failure, if any."""
        if not failure.session_id == success.session_id == self.transcript.id:
            return None
        between = [reply for reply in self.replies if failure.seq < reply.seq < success.seq]
        telling = (reply for reply in between[:3] if len(reply.text) >= _SHORTEST_EXPLANATION)
        return max(telling, key=lambda reply: len(reply.text), default=None)

    @cached_property
    def closing(self) -> StoredMessage | None:
        """The last reply that says something. The very last is often just a goodbye."""
        endings = [turn.closing for turn in self.turns if turn.closing][-3:] or self.replies[-1:]
        return next((e for e in reversed(endings) if len(e.text) > 200), None) or next(
            reversed(endings), None
        )

    @cached_property
    def files(self) -> list[File]:
        """The files that were read or changed, the most changed first."""
        files: dict[str, File] = {}
        for call in self.calls:
            for edit in call.changes:
                if old := edit.moved_from:
                    _change(files.setdefault(old, File(old)), call, Edit(old, "delete"))
                _change(files.setdefault(edit.path, File(edit.path)), call, edit)
            for path, action in json.loads(call.files or "{}").items():
                if action == "read" and call.status not in ("error", "denied"):
                    files.setdefault(path, File(path)).reads.append(call)
        return sorted(files.values(), key=lambda f: (-f.added - f.removed, -len(f.reads), f.path))

    def files_that_were(self, *states: str) -> list[File]:
        """Return the files in these states.

        If any of the project's own files changed, the rest are left out as plans and scratch files.
        """
        files = [file for file in self.files if file.state in states]
        changed_inside = any(file.changes and self.is_inside(file) for file in self.files)
        return [file for file in files if self.is_inside(file) or not changed_inside]

    @cached_property
    def commits(self) -> list[CitedArtifact]:
        commits = self._artifacts("kind = 'commit'")
        for commit in commits:
            made = self._connection.execute(
                "select hash, subject from _commits_made "
                "where session_id = ? and seq = ? and coalesce(hash, subject) = ?",
                [commit.entry.session_id, commit.entry.seq, commit.value],
            ).fetchone()
            if made:  # its value stays empty if only its subject is known
                commit.value, commit.subject = made[0] or "", made[1] or ""
        return commits

    @cached_property
    def pull_requests(self) -> list[CitedArtifact]:
        return self._artifacts("kind = 'pull_request' and action = 'create'")

    @cached_property
    def links(self) -> list[CitedArtifact]:
        return self._artifacts("kind = 'url' or kind = 'pull_request' and action != 'create'")

    def related(self) -> list[sql.Row]:
        """Return other sessions that changed the same files."""
        changed = [file.path for file in self.files if file.changes]
        return sql.select(
            self._connection, _SHARING_FILES, [json_list(changed), self.transcript.id]
        )

    def similar(self) -> list[sql.Row]:
        """Return other sessions that are close in meaning, if the archive has vectors."""
        return similar.sessions(self._connection, self.transcript.id)

    def folders(self) -> Counter[str]:
        """Count the session's files in each folder inside the project."""
        inside = (self.short(f.path).replace("\\", "/") for f in self.files if self.is_inside(f))
        return Counter(path.rpartition("/")[0] for path in inside if "/" in path)

    def is_inside(self, file: File) -> bool:
        """Tell whether a file is inside the session's folder."""
        return self.short(file.path) != file.path

    def _artifacts(self, condition: str) -> list[CitedArtifact]:
        rows: Iterable[tuple[str, str, int]] = self._connection.execute(
            "select value, session_id, min(seq) from artifacts "
            f"where session_id {AMONG} and ({condition}) "
            "group by value order by 2, 3",
            [json_list(self._family)],
        )
        made = (CitedArtifact(value, self._by_place[owner, seq]) for value, owner, seq in rows)
        return [item for item in made if not item.entry.undone]


def _change(file: File, call: StoredCall, edit: Edit) -> None:
    """Add a call's change to a file's line counts, and update the file's state."""
    file.changes.append(call)
    marks = [line[0] for line in edit.lines]  # which rank a file even if they are not all
    file.added += marks.count("+")
    file.removed += marks.count("-")
    file.is_counted &= None not in (edit.lines_added, edit.lines_removed)
    if edit.action == "delete":
        file.state = "read" if file.state == "added" else "removed"
    elif file.state != "added":
        is_new = edit.action in ("add", "move") and file.state != "removed"
        file.state = "added" if is_new else "changed"
