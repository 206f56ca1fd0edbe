"""Gathers what a session shows was asked, done and concluded. No model is involved."""

import heapq
import re
import sqlite3
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from sessionette import markdown
from sessionette.db import canned, sql
from sessionette.reports import open_work
from sessionette.reports.amendments import IS_AMEND, without_amended
from sessionette.reports.summaries import files
from sessionette.reports.summaries.failures import Failures
from sessionette.reports.summaries.files import File
from sessionette.reports.turns import Turn, requests_among, turns_of
from sessionette.search import similar
from sessionette.transcript.entries import StoredCall, StoredEntry, StoredMessage, relative
from sessionette.transcript.reading import Transcript
from sessionette_ingest.archive.binding import AMONG, json_list
from sessionette_ingest.archive.families import with_subagents

_SCRATCH = re.compile(r"^(/private)?/(tmp|var/folders)/|[\\/]\.claude[\\/](plans|projects)[\\/]")
_OCCASIONS = {
    "interrupted": "After an interruption",
    "stopped": "After an interruption",
    "refused": "After a call was refused",
    "plan": "After a plan was sent back",
    "objected": "",
}
_MADE = f"""
    select hash, subject, session_id, branch, {IS_AMEND}
    from tool_calls join _commits_made as made using (session_id, seq)
    where session_id = :id and seq = :seq and coalesce(hash, subject) = :value
"""
_SHARING_FILES = f"""
    select sessions.id, title, count(distinct edits.path) as files
    from edits join sessions on sessions.id = session_id
    where edits.path {AMONG} and not undone and relation is not 'subagent' and session_id != ?
    group by sessions.id order by files desc, ended_at desc limit 5
"""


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
        return f"[{markdown.prose(entry.session_id)} #{entry.seq}]" if owner else citation

    def position(self, entry: StoredEntry) -> int:
        """Return an entry's place in time among those of the session and its subagents."""
        return self._order[entry.session_id, entry.seq]

    def short(self, path: str) -> str:
        """Return a path relative to the session's folder, if it is inside it."""
        return relative(path, self.session["cwd"])

    @cached_property
    def turns(self) -> list[Turn]:
        return turns_of(self.entries, ("prompt", "feedback", "task"))

    @cached_property
    def requests(self) -> list[Turn]:
        return requests_among(self.turns)

    @cached_property
    def failures(self) -> Failures:
        return Failures(self._connection, self.calls)

    @cached_property
    def corrections(self) -> list[tuple[str, StoredMessage]]:
        """What the person said to turn the agent around, each after its occasion if it has one."""
        query = canned.load()["corrections"]
        rows = query.run(self._connection, {"session_id": self.transcript.id}).dicts()
        occasions = {row["said_seq"]: _OCCASIONS[row["kind"]] for row in rows if row["said_seq"]}
        said = (turn.request for turn in self.requests[1:])
        return [(occasions[words.seq], words) for words in said if words.seq in occasions]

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
        """The commits that were made, but for those that an amendment replaced."""
        rows = []
        for commit in self._artifacts("kind = 'commit'"):
            place = {"id": commit.entry.session_id, "seq": commit.entry.seq, "value": commit.value}
            made = sql.select(self._connection, _MADE, place)
            plain = {"hash": commit.value, "subject": "", "is_amend": False, "branch": None}
            row = made[0] if made else plain | {"session_id": commit.entry.session_id}
            rows.append(row | {"entry": commit.entry})
        return [
            CitedArtifact(row["hash"] or "", row["entry"], row["subject"] or "")
            for row in without_amended(rows)
        ]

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
