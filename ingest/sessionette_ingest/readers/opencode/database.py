"""Walks the database a session at a time. It also holds credentials: only named tables are read."""

import re
import sqlite3
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import msgspec

from sessionette_ingest import times
from sessionette_ingest.readers import databases, spills, stored_json
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.opencode import VERSION_1, VERSION_2, schemas
from sessionette_ingest.readers.opencode.conversation import Conversation
from sessionette_ingest.readers.opencode.shapes import Header, Revert
from sessionette_ingest.records import SUMMED, Annotation, Record, Session, TitleRank, Usage

Resume = Callable[[str], list[str]]

_PLACEHOLDER_TITLE = re.compile(r"(?:New|Child) session - \d{4}-\d\d-\d\dT")


def read_database(path: Path, log: ReadLog, resume: Resume) -> Iterator[Record]:
    """Yield each changed session that has entries, oldest first, with its annotations."""
    with databases.read_only(path, log) as connection:
        tables = databases.tables(connection)
        old = _headers(connection, "session", log) if tables >= VERSION_1 else {}
        new = _headers(connection, "session_v2", log) if tables >= VERSION_2 else {}
        headers = old | new
        states = schemas.states(connection, tables)
        saved_output = partial(spills.read, folder=path.with_name("tool-output"), log=log)
        for header in sorted(headers.values(), key=lambda h: (h.time_created, h.id)):
            session = _session(header, headers, resume)
            if not log.has_changed(header.id, (header, session.resume, states(header.id))):
                continue
            revert = (
                stored_json.decode_required(header.id, header.revert, Revert, log)
                if header.revert
                else None
            )
            conversation = Conversation(
                session, header.time_created, revert, log.memory, saved_output
            )
            try:
                if header.id in new:
                    schemas.read_version_2(connection, conversation, log)
                if header.id in old and not conversation.entries:  # or its migration is not done
                    schemas.read_version_1(connection, conversation, log)
                if (
                    header.id not in new
                    and "session_message" in tables
                    and not conversation.entries
                ):
                    schemas.read_version_2(connection, conversation, log)  # 1.x can write it too
            except sqlite3.DatabaseError as error:
                if isinstance(error, sqlite3.OperationalError):
                    raise  # a lock or another schema, and not one damaged page
                log.bad_line(None, f"session {header.id}: {error}")
            if (session := conversation.finish()).entries:
                yield from _with_totals(session, header)
                yield from conversation.facts
                if header.title and not _PLACEHOLDER_TITLE.match(header.title):
                    yield Annotation(header.id, "title", header.title, rank=TitleRank.GENERATED)


def _with_totals(session: Session, header: Header) -> Iterator[Record]:
    """Yield the session, with the totals of its own row if none of its replies has tokens."""
    key = f"{session.id}:total"
    has_reply = any(getattr(entry, "kind", None) == "reply" for entry in session.entries)
    if header.tokens_output and session.usage:
        session.superseded.append(key)
    elif header.tokens_output and has_reply:
        total = Usage(
            key=key,
            tier=SUMMED,
            timestamp=times.timestamp(header.time_created or None),
            input_tokens=header.tokens_input or 0,
            output_tokens=header.tokens_output + (header.tokens_reasoning or 0),
            cache_read_tokens=header.tokens_cache_read or 0,
            cache_write_tokens=header.tokens_cache_write or 0,
            agent_cost_usd=header.cost or None,
        )
        session.usage = [total]
        yield Annotation(session.id, "token_note", "Only this session's total is recorded.")
    yield session


def _headers(connection: sqlite3.Connection, table: str, log: ReadLog) -> dict[str, Header]:
    present = databases.columns(connection, table)
    columns = ", ".join(name for name in Header.__struct_fields__ if name in present)
    headers = {}
    for row in connection.execute(f"select {columns} from {table}"):
        try:
            headers[row["id"]] = msgspec.convert(dict(row), Header)
        except msgspec.ValidationError as error:
            log.bad_line(None, f"row {row['id']}: {error}")
    return headers


def _session(header: Header, headers: dict[str, Header], resume: Resume) -> Session:
    session = Session(id=header.id, cwd=header.directory)
    if header.parent_id:
        session.parent_id, session.relation = header.parent_id, "subagent"
        session.agent_type = header.agent
    elif header.fork_session_id:
        session.parent_id, session.relation = header.fork_session_id, "fork"
    chain = [header.id]
    while (child := headers.get(chain[-1])) and child.parent_id and child.parent_id not in chain:
        chain.append(child.parent_id)
    session.resume = resume(chain[-1])
    return session
