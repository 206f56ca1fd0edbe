"""Walks a profile's database a session at a time. Only the tables of sessions are read."""

import sqlite3
from collections.abc import Iterator, Sequence
from pathlib import Path

from sessionette_ingest import times
from sessionette_ingest.readers import databases, jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.building import argument
from sessionette_ingest.readers.hermes import HermesReader, copies, usage
from sessionette_ingest.readers.hermes.conversation import Conversation
from sessionette_ingest.readers.hermes.shapes import Header, ModelTotals, Row
from sessionette_ingest.readers.rows import structs
from sessionette_ingest.records import Annotation, Record, Relation, Session, TitleRank

_BY_MODEL = "session_model_usage"


def read_database(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield each changed session that has entries, with its annotations."""
    with databases.read_only(path, log) as connection:
        yield from _Database(connection, path.parent, log).records()


class _Database:
    def __init__(self, connection: sqlite3.Connection, home: Path, log: ReadLog) -> None:
        self._connection = connection
        self._home = home
        self._log = log
        self._headers = {each.id: each for each in structs(connection, "sessions", Header, log)}

    def records(self) -> Iterator[Record]:
        connection, log = self._connection, self._log
        by_model: dict[str, list[ModelTotals]] = {}
        if _BY_MODEL in databases.tables(connection):
            for totals in structs(connection, _BY_MODEL, ModelTotals, log):
                by_model.setdefault(totals.session_id, []).append(totals)
        active = "total(active)" if "active" in databases.columns(connection, "messages") else "0"
        query = f"select count(*), max(rowid), {active} from messages where session_id = ?"
        for header in self._headers.values():
            own = by_model.get(header.id, [])
            messages = tuple(connection.execute(query, [header.id]).fetchone())
            if log.has_changed(header.id, (header, own, messages, self._relation(header))):
                yield from self._records_of(header, own)

    def _records_of(self, header: Header, by_model: Sequence[ModelTotals]) -> Iterator[Record]:
        session = self._session(header)
        rows, facts = self._own_rows(header, session.relation)
        self._conversation(header, session).take(rows)
        if not session.entries:
            return
        for entry in session.entries:
            entry.branch = header.git_branch
        usage.add_usage(session, header, by_model)
        yield session
        yield from facts
        note = usage.NOTE if session.usage else "Hermes recorded no tokens for this session."
        yield Annotation(session.id, "token_note", note, rank=1)
        if header.title:
            yield Annotation(session.id, "title", header.title, rank=TitleRank.GENERATED)

    def _session(self, header: Header) -> Session:
        session = Session(id=header.id, relation=self._relation(header))
        session.parent_id = header.parent_session_id
        line = [header]
        while (parent := self._parent(line[-1])) and parent not in line:
            line.append(parent)
        folders = (each.cwd or _setting(each, "cwd") for each in line)
        session.cwd = next(filter(None, folders), None)
        resumable = next((each for each in line if self._relation(each) != "subagent"), header)
        session.resume = HermesReader.resume_in(self._home, resumable.id)
        return session

    def _parent(self, header: Header) -> Header | None:
        return self._headers.get(header.parent_session_id or "")

    def _relation(self, header: Header) -> Relation | None:
        """Tell what a session is to its parent. Older ones have no mark, so the times decide."""
        if not header.parent_session_id:
            return None
        parent = self._parent(header)
        # A second's slack, as a continuation may be made just before its parent is closed.
        ending = parent.end_reason if parent and header.started_at >= parent.ended_at - 1 else None
        if _setting(header, "_delegate_from") == header.parent_session_id:
            return "subagent"
        if (
            ending == "compression"
            and _setting(header, "_branched_from") != header.parent_session_id
        ):
            return "resume"
        return "fork" if _setting(header, "_branched_from") or ending == "branched" else "subagent"

    def _own_rows(
        self, header: Header, relation: Relation | None
    ) -> tuple[list[Row], list[Annotation]]:
        """Return the rows that a session did not copy, and the facts that tie it to its parent."""
        rows, parent = self._rows(header, self._log), self._parent(header)
        if parent is None:
            return copies.without_copies(rows), []
        theirs = copies.without_copies(self._rows(parent, ReadLog()))
        if relation == "resume":
            return copies.without_copies(rows, theirs), []
        earlier = [row for row in theirs if not _is_after(row, header.started_at)]
        if relation == "subagent":
            call_id = _delegating_call(theirs, rows, header.started_at)
            facts = [Annotation(header.id, "parent_call", call_id)] if call_id else []
            return copies.without_copies(rows), facts
        rows = copies.without_copies(rows)
        standing = [row for row in earlier if not row.is_undone]
        shared = self._conversation(parent, Session(id=parent.id), ReadLog()).take(earlier)
        place = Annotation(header.id, "parent_position", str(len(shared.entries)))
        return rows[copies.inherited(rows, standing) :], [place]

    def _rows(self, header: Header, log: ReadLog) -> list[Row]:
        return list(structs(self._connection, "messages", Row, log, session_id=header.id))

    def _conversation(
        self, header: Header, session: Session, log: ReadLog | None = None
    ) -> Conversation:
        started = times.timestamp(header.started_at or None)
        return Conversation(session, header.model, started, log or self._log)


def _setting(header: Header, name: str) -> str | None:
    return argument(jsonl.loads_or_text(header.model_config), name)


def _is_after(row: Row, moment: float) -> bool:
    return isinstance(row.timestamp, float | int) and row.timestamp > moment


def _delegating_call(parents: Sequence[Row], rows: Sequence[Row], started: float) -> str | None:
    """Return the id of the parent's call that has the subagent's first message as a goal."""
    goal = next((row.text.strip() for row in rows if row.role == "user"), None)
    found = [
        (row, argument(call, "id"))
        for row in parents
        for call in row.calls
        if call.get("name") == "delegate_task" and goal in _goals(call.get("arguments"))
    ]
    # Older versions store a turn only when it ends, which is after its subagents began.
    before = [pair for pair in found if not _is_after(pair[0], started)]
    return (before[-1:] or found)[0][1] if found else None


def _goals(arguments: object) -> list[str]:
    stated = jsonl.loads_or_text(arguments) if isinstance(arguments, str) else arguments
    tasks = stated.get("tasks") if isinstance(stated, dict) else None
    listed = [stated, *(tasks if isinstance(tasks, list) else ())]
    return [(argument(task, "goal") or "").strip() for task in listed]
