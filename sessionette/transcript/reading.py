"""Reads a session back in order, whole or in part."""

import sqlite3
import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import fields
from functools import cached_property
from math import ceil
from typing import Any, NamedTuple

from sessionette.db import cost_gaps, sql
from sessionette.db.clauses import SqlRunner
from sessionette.db.text_tables import MESSAGES, TOOL_CALLS
from sessionette.formatting import plural
from sessionette.transcript import plans, resuming, session_ids
from sessionette.transcript.entries import StoredCall, StoredMessage
from sessionette.transcript.gaps import Gaps
from sessionette_ingest.archive.binding import among, json_list
from sessionette_ingest.errors import SessionetteError

_MESSAGE_COLUMNS = ", ".join(field.name for field in fields(StoredMessage))
_COMPUTED = {
    "kind": "'tool_call'",
    "workdir": "coalesce(workdir, (select cwd from sessions where sessions.id = session_id))",
}
CALL_COLUMNS = ", ".join(_COMPUTED.get(field.name, field.name) for field in fields(StoredCall))
_RELATIVE = """
    select id, title, relation, agent_type, parent_seq, tool_call_count, started_at from sessions
"""
_LAST_BEFORE = """
    select seq from (
        select seq, timestamp from messages where session_id = :id
        union all select seq, timestamp from tool_calls where session_id = :id)
    where timestamp <= :time order by timestamp desc, seq desc limit 1
"""


class TranscriptPage(NamedTuple):
    """The entries on one page of a transcript."""

    number: int  # from 1
    pages: int
    entries: list[StoredMessage | StoredCall]
    branch_before: str | None  # the git branch at the end of the previous page


class Transcript:
    """A session's own entries.

    Those it copied from another session are in that one's transcript.
    """

    def __init__(self, connection: sqlite3.Connection, prefix: str) -> None:
        self._connection = connection
        self.id = session_ids.resolve(connection, prefix)
        self.session = session_ids.decoded(self._select("select * from sessions where id = :id")[0])
        del self.session["number"]

    @cached_property
    def seqs(self) -> list[int]:
        """The `seq` of every entry, in order. The numbers may have gaps."""
        both = (
            "select seq from messages where session_id = :id union all select seq from tool_calls"
        )
        rows = self._connection.execute(
            f"{both} where session_id = :id order by 1", {"id": self.id}
        )
        return [row[0] for row in rows]

    @cached_property
    def parent(self) -> sql.Row | None:
        parents = self._select(f"{_RELATIVE} where id = :parent", parent=self.session["parent_id"])
        return parents[0] if parents else None

    @cached_property
    def children(self) -> list[sql.Row]:
        return self._select(f"{_RELATIVE} where parent_id = :id order by started_at, id")

    @cached_property
    def gaps(self) -> Gaps:
        return Gaps(self._connection, self.id)

    def where_began(self, child: sql.Row) -> int | None:
        """Return the `seq` of the entry at which a linked session began, or None if before all.

        Where no call is known to have started it, that is the last entry before it in time.
        """
        if child["parent_seq"] is None:
            before = self._select(_LAST_BEFORE, time=child["started_at"] or "9999")
            return before[0]["seq"] if before else None
        earlier = bisect_right(self.seqs, child["parent_seq"])
        return self.seqs[earlier - 1] if earlier else None

    def revision(self) -> str:
        """Return a value that changes when the session grows, or its file is read again."""
        query = "select read_at from source_files where path = :path"
        read_at = self._select(query, path=self.session["path"])
        state = repr((self.session, self.children, len(self.seqs), read_at))
        return f"{zlib.crc32(state.encode()):x}"

    def facts(self) -> dict[str, Any]:
        """Return the session's row, with the other facts that its heading needs."""
        branches = "select branch from _session_branches where session_id = :id order by first_seen"
        offers = resuming.offers(self._connection, {self.id: self.session["resume_command"]})
        return self.session | {
            **offers[self.id]._asdict(),
            "branches": [row["branch"] for row in self._select(branches)],
            **self._select(cost_gaps.OF_SESSION)[0],
            "entry_count": len(self.seqs),
            "partly_read": self.gaps.warning,
        }

    def as_json(self, entries: Iterable[StoredMessage | StoredCall]) -> dict[str, Any]:
        return {
            "session": _with_session_id(self.facts()),
            "children": list(map(_with_session_id, self.children)),
            "entries": [entry.as_json() for entry in entries],
        }

    def entries(self, seqs: Iterable[int] | None = None) -> list[StoredMessage | StoredCall]:
        """Return the entries with these numbers, or all of them, in order."""
        chosen = "" if seqs is None else f"and seq {among(':seqs')}"
        values = {"id": self.id, "seqs": json_list(seqs or ())}
        found: list[StoredMessage | StoredCall] = [
            shape(*row)
            for shape, select in (
                (StoredMessage, f"select {_MESSAGE_COLUMNS} from messages"),
                (StoredCall, f"select {CALL_COLUMNS} from tool_calls"),
            )
            for row in self._connection.execute(f"{select} where session_id = :id {chosen}", values)
        ]
        plans.settle(self._connection, found)
        return sorted(found, key=lambda entry: entry.seq)

    def outline(self) -> list[sql.Row]:
        """Return the start of each prompt or task, for a table of contents."""
        return self._select(
            "select seq, substr(text, 1, 160) as text, undone from messages "
            "where session_id = :id and kind in ('prompt', 'task') order by seq"
        )

    def find(self, text: str) -> list[int]:
        """Return the `seq` of each entry that holds the text, in any letter case."""
        runner = SqlRunner(self._connection)
        return sorted(
            seq
            for text_table in (MESSAGES, TOOL_CALLS)
            for seq in runner.column(
                f"select seq from {text_table.name} where session_id = {runner.bind(self.id)} "
                f"and ({text_table.holds(runner.bind, text[:2000], case_sensitive=False)})"
            )
        )

    def index_of(self, seq: int) -> int:
        """Return an entry's position in `seqs` or, since numbers have gaps, the next one's."""
        return min(bisect_left(self.seqs, seq), max(len(self.seqs) - 1, 0))

    def nearest(self, seq: int) -> int:
        """Return `seq` if an entry has it, or else the next entry's, or else the last one's."""
        return self.seqs[self.index_of(seq)] if self.seqs else seq

    def page(
        self, size: int, number: int | None = None, holding: int | None = None
    ) -> TranscriptPage:
        """Return page `number`, or else the page with the entry `holding`, or else the first."""
        pages = max(ceil(len(self.seqs) / size), 1)
        number = number or self.index_of(holding or 0) // size + 1
        if number > pages:
            raise SessionetteError(f"This session has only {plural(pages, 'page')}.")
        start = (number - 1) * size
        before = self.entries([self.seqs[start - 1]])[0].branch if start else None
        return TranscriptPage(number, pages, self.entries(self.seqs[start : start + size]), before)

    def owner_of_copy(self, seq: int) -> tuple[str, int] | None:
        """Return the session id and `seq` of an entry's original, if this session has a copy."""
        owners = self._select(
            """
            select session_id, seq from (
                select key, session_id, seq from messages
                union all select key, session_id, seq from tool_calls)
            where key = (select key from _copies where session_id = :id and seq = :seq)
                and session_id != :id
            """,
            seq=seq,
        )
        return (owners[0]["session_id"], owners[0]["seq"]) if owners else None

    def window(
        self,
        *,
        seq: int | None = None,
        match: str | None = None,
        context: int | None = None,
        center: bool = False,
        most: int | None = None,
    ) -> Sequence[int]:
        """Return the `seq` of up to `most` entries, from the one chosen by `seq` or `match` on.

        With `context` or `center`, they are the entries around the chosen one instead.
        """
        if match is not None:
            matching = [found for found in self.find(match) if found >= (seq or 0)]
            if not matching:
                raise SessionetteError(f"Nothing in this session holds “{match}”.")
            seq = matching[0]
        start = 0 if seq is None else self.index_of(seq)
        if context is None and not center:
            return self.seqs[start:][:most]
        before = after = 5 if context is None else context
        if most is not None and (context is None or most <= 2 * context):
            before, after = (most - 1) // 2, most // 2
        return self.seqs[max(start - before, 0) : start + after + 1]

    def _select(self, statement: str, **values: object) -> list[sql.Row]:
        return sql.select(self._connection, statement, {"id": self.id, **values})


def locate(
    connection: sqlite3.Connection, prefix: str, seq: int | None
) -> tuple[Transcript, int | None]:
    """Return a session's transcript and `seq` or, if that entry is a copy, the original's."""
    transcript = Transcript(connection, prefix)
    if seq is not None and (owner := transcript.owner_of_copy(seq)):
        return Transcript(connection, owner[0]), owner[1]
    return transcript, seq


def _with_session_id(row: sql.Row) -> sql.Row:
    """Rename a row's `id` to `session_id`, as it is called everywhere outside SQL."""
    return {"session_id" if key == "id" else key: value for key, value in row.items()}
