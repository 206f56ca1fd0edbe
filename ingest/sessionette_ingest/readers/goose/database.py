"""Walks the database, and reads the sessions that have changed."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from sessionette_ingest.readers import databases, stored_json
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.goose import session
from sessionette_ingest.readers.goose.shapes import Header, Request, Turn
from sessionette_ingest.records import Record

S = TypeVar("S", bound=Struct)

# Goose never reuses a row's id, and the index by session alone can answer this.
_MESSAGE_COUNTS = "select count(*), max(id) from messages where session_id = ?"
_MESSAGES = "select * from messages where session_id = ? order by created_timestamp, id"
_FIRST_TIME = "select min(created_timestamp) from messages where session_id = ?"


def read_database(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield each changed session that has entries, oldest first, with its annotations."""
    with databases.read_only(path, log) as connection:
        headers = {header.id: header for header in _rows(connection, "sessions", Header, log)}
        for header in headers.values():
            counts = tuple(connection.execute(_MESSAGE_COUNTS, [header.id]).fetchone())
            if not log.has_changed(header.id, (header, counts)):
                continue
            parent_id = None
            if parent := headers.get(header.parent_session_id or ""):
                (first_time,) = connection.execute(_FIRST_TIME, [parent.id]).fetchone()
                parent_id = session.id_of(parent, first_time)
            turns = [(turn, None) for turn in _turns(connection, header.id, log)]
            ledger = list(_rows(connection, "usage_ledger", Request, log, header.id))
            yield from session.records(header, turns, ledger, parent_id, log)


def _rows(
    connection: sqlite3.Connection, table: str, shape: type[S], log: ReadLog, *session_id: str
) -> Iterator[S]:
    """Yield a table's rows, or one session's. Only the shape's columns are selected."""
    if columns := databases.columns(connection, table).intersection(shape.__struct_fields__):
        condition = "where session_id = ?" if session_id else ""
        query = f"select {', '.join(columns)} from {table} {condition} order by rowid"
        for row in connection.execute(query, session_id).fetchall():
            if converted := _convert(dict(row), shape, log):
                yield converted


def _turns(connection: sqlite3.Connection, session_id: str, log: ReadLog) -> Iterator[Turn]:
    for row in map(dict, connection.execute(_MESSAGES, [session_id])):
        name = row["id"]
        row |= {
            "id": row.get("message_id"),
            "created": row["created_timestamp"],
            "content": stored_json.decode(name, row["content_json"], list[Any], log) or [],
            "metadata": stored_json.decode(name, row.get("metadata_json"), dict[str, Any], log),
        }
        if turn := _convert(row, Turn, log):
            yield turn


def _convert(row: dict[str, Any], shape: type[S], log: ReadLog) -> S | None:
    try:
        return msgspec.convert(row, shape)
    except msgspec.ValidationError as error:
        log.bad_line(None, f"row {row.get('id')}: {error}")
        return None
