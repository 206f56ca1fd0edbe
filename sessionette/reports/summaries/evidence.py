"""Gathers what a session shows was asked, done and concluded. No model is involved."""

import heapq
import re
import sqlite3
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from sessionette import markdown
from sessionette.db import sql
from sessionette.reports import open_work
from sessionette.reports.summaries import files
from sessionette.reports.summaries.failures import Failures
from sessionette.reports.summaries.files import File
from sessionette.search import similar
from sessionette.transcript.entries import StoredCall, StoredEntry, StoredMessage, relative
from sessionette.transcript.reading import Transcript
from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.families import with_subagents

_ASSENT = re.compile(
    r"(?i)ok(ay)?|yes|no|sure|please|thanks?|you|continue|proceed|go|on|ahead|do|it|that|to|both"
    r"|y|yeah|yep|exit|quit"
)
_OBJECTION = re.compile(
    r"(?i)(no+[,.!]|nope|do ?n.?t|stop|never|revert|undo|wrong|that.?s (not|wrong)|"
    r"i (said|told you|meant))(?!\w)"
)
_SCRATCH = re.compile(r"^(/private)?/(tmp|var/folders)/|[\\/]\.claude[\\/](plans|projects)[\\/]")
_AFTER_INTERRUPTIONS = """
    select seq from (
        select seq, lag(ending) over (order by seq) as before from turns where session_id = ?)
    where before = 'interrupted'
"""
_SHARING_FILES = f"""
    select sessions.id, title, count(distinct edits.path) as files
    from edits join sessions on sessions.id = session_id
    where edits.path {AMONG} and not undone and relation is not 'subagent' and session_id != ?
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
        members = (self.entries, *(other.entries() for other in others))
        everything = [entry for entry in heapq.merge(*members, key=_time) if not entry.undone]
        self._order = {(e.session_id, e.seq): number for number, e in enumerate(everything)}
        self._everything = everything
        self.notes = [e for e in everything if isinstance(e, StoredMessage) and e.kind == "note"]
        self.calls = [entry for entry in everything if isinstance(entry, StoredCall)]
        self.work = open_work.after(self.entries, self.session["summary"])
        self.cited: dict[str, StoredEntry] = {}  # by the citation, for a page to link

    def cite(self, entry: StoredEntry) -> str:
        """Return a citation such as `[#12]`, which `sessionette show ID --seq 12` opens.

        A subagent's entry is cited with the subagent's id.
        """
        owner = "" if entry.session_id == self.transcript.id else f"{entry.session_id} "
        citation = f"[{owner}#{entry.seq}]"
        self.cited[citation] = entry
        return markdown.prose(citation) if owner else citation

    def position(self, entry: StoredEntry) -> int:
        """Return an entry's place in time among those of the session and its subagents."""
        return self._order[entry.session_id, entry.seq]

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
    def failures(self) -> Failures:
        return Failures(self._connection, self.calls)

    @cached_property
    def corrections(self) -> list[tuple[str, StoredMessage]]:
        """What the person said to turn the agent around, each after its occasion if it has one."""
        rows = self._connection.execute(_AFTER_INTERRUPTIONS, [self.transcript.id])
        after_interruptions = {row[0] for row in rows}
        said = {turn.request.seq for turn in self.requests[1:]}
        found, occasion = [], ""
        for entry in (entry for entry in self.entries if not entry.undone):
            if isinstance(entry, StoredCall):
                occasion = "After a call was refused" if entry.status == "denied" else ""
            elif entry.kind == "reply":
                occasion = ""
            elif entry.kind in ("prompt", "feedback"):
                if entry.seq in after_interruptions:
                    occasion = "After an interruption"
                if entry.seq in said and (occasion or _OBJECTION.match(entry.text)):
                    found.append((occasion, entry))
                occasion = ""
        return found

    def between(self, first: StoredEntry, last: StoredEntry | None = None) -> list[StoredEntry]:
        """Return the entries after `first`, up to `last` or else the end, subagents' included."""
        end = self.position(last) if last else None
        return [*self._everything[self.position(first) + 1 : end]]

    @cached_property
    def files(self) -> list[File]:
        """The files that were read or changed, the most changed first."""
        return files.touched_by(self._connection, self.calls)

    @cached_property
    def changed_files(self) -> list[File]:
        """The files that were changed, wherever they are. Scratch files come last."""
        return sorted((file for file in self.files if file.changes), key=self.is_scratch)

    def is_scratch(self, file: File) -> bool:
        """Tell whether a file is no part of a project: temporary, git's own or an agent's plan."""
        path = self.short(file.path)
        return bool(_SCRATCH.search(path)) or path.startswith(".git/")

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
        opened = {pull_request.value for pull_request in self.pull_requests}
        links = self._artifacts("kind in ('url', 'pull_request')")
        return [link for link in links if link.value not in opened]

    def related(self) -> list[sql.Row]:
        """Return other sessions that changed the same files."""
        changed = [file.path for file in self.changed_files if not self.is_scratch(file)]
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
        """Tell whether a file is one of the project's, inside the session's folder."""
        return self.short(file.path) != file.path and not self.is_scratch(file)

    def _artifacts(self, condition: str) -> list[CitedArtifact]:
        """Return the artifacts that meet a condition, oldest first, each where it first occurs."""
        rows = self._connection.execute(
            f"select session_id, seq, value from artifacts where session_id {AMONG} "
            f"and ({condition})",
            [json_list(self._family)],
        )
        placed = [
            (self._order[row[:2]], row[2]) for row in map(tuple, rows) if row[:2] in self._order
        ]
        first: dict[str, CitedArtifact] = {}
        for position, value in sorted(placed, key=lambda pair: pair[0]):
            first.setdefault(value, CitedArtifact(value, self._everything[position]))
        return list(first.values())


def _time(entry: StoredEntry) -> str:
    return entry.timestamp or ""
