"""Walks the database a session at a time. It also holds credentials: only named tables are read."""

import re
import sqlite3
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import msgspec

from sessionette_ingest.readers import databases, spills
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.opencode import VERSION_1, VERSION_2, OpenCodeReader, schemas
from sessionette_ingest.readers.opencode.conversation import Conversation
from sessionette_ingest.readers.opencode.shapes import Header, Revert, decode
from sessionette_ingest.records import Annotation, Record, Session, TitleRank

_PLACEHOLDER_TITLE = re.compile(r"(?:New|Child) session - \d{4}-\d\d-\d\dT")


def read_database(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield each changed session that has entries, oldest first, with its annotations."""
    with databases.read_only(path, log) as connection:
        tables = databases.tables(connection)
        old = _headers(connection, "session", log) if tables >= VERSION_1 else {}
        new = _headers(connection, "session_v2", log) if tables >= VERSION_2 else {}
        headers = old | new
        states = schemas.states(connection, tables)
        saved_output = partial(spills.read, folder=path.with_name("tool-output"), log=log)
        for header in sorted(headers.values(), key=lambda h: (h.time_created, h.id)):
            session = _session(header, headers)
            if not log.has_changed(header.id, (header, session.resume, states(header.id))):
                continue
            revert = decode(header.revert, Revert, header.id, log) if header.revert else None
            conversation = Conversation(
                session, header.time_created, revert, log.memory, saved_output
            )
            try:
                if header.id in new:
                    schemas.read_version_2(connection, conversation, log)
                if header.id in old and not conversation.entries:  # or its migration is not done
                    schemas.read_version_1(connection, conversation, log)
            except sqlite3.DatabaseError as error:
                if isinstance(error, sqlite3.OperationalError):
                    raise  # a lock or another schema, and not one damaged page
                log.bad_line(None, f"session {header.id}: {error}")
            if (session := conversation.finish()).entries:
                yield session
                yield from conversation.facts
                if header.title and not _PLACEHOLDER_TITLE.match(header.title):
                    yield Annotation(header.id, "title", header.title, rank=TitleRank.GENERATED)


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


def _session(header: Header, headers: dict[str, Header]) -> Session:
    session = Session(id=header.id, cwd=header.directory)
    if header.parent_id:
        session.parent_id, session.relation = header.parent_id, "subagent"
        session.agent_type = header.agent
    elif header.fork_session_id:
        session.parent_id, session.relation = header.fork_session_id, "fork"
    chain = [header.id]
    while (child := headers.get(chain[-1])) and child.parent_id and child.parent_id not in chain:
        chain.append(child.parent_id)
    session.resume = OpenCodeReader.resume_arguments(chain[-1])
    return session
