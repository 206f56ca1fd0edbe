"""Walks an agent's database a session at a time. It holds logins: only named tables are read."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sessionette_ingest.readers import databases
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.openclaw.files import titles
from sessionette_ingest.readers.openclaw.log import Listing, OpenClawLog
from sessionette_ingest.records import Record
from sessionette_ingest.zstandard import zstd

Row = dict[str, Any]

_WINDOW = ("session_id", "session_key", "created_at", "spawned_by", "display_name")
_CHANGED = "transcript_updated_at"
_NODE = ("session_key", "current_session_id", "spawned_by", "label", "display_name")
_LARGEST_EVENT_BYTES = 4 << 20  # the most that it compresses


def read_database(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield each changed session with its annotations."""
    with databases.read_only(path, log) as connection:
        if "transcript_events" not in databases.tables(connection):
            return  # until the sessions moved here, it held only logins and caches
        windows = _rows(connection, "session_windows", (*_WINDOW, _CHANGED))
        windows = windows or _rows(connection, "sessions", _WINDOW)  # the table's first name
        windows.sort(key=lambda window: window.get("created_at") or 0)
        nodes = {node["session_key"]: node for node in _rows(connection, "session_nodes", _NODE)}
        by_id = {window["session_id"]: window for window in windows}
        extents = "select session_id, count(*), max(seq) from transcript_events group by 1"
        for session_id, *extent in connection.execute(extents).fetchall():
            window = by_id.get(session_id, {})
            node = nodes.get(window.get("session_key"), {})
            is_current = node.get("current_session_id", session_id) == session_id
            listing = Listing(
                key=window.get("session_key"),
                is_current=is_current,
                parent_id=_parent_id(window, node, windows),
            )
            named = node if is_current else {}
            names = named.get("label"), named.get("display_name") or window.get("display_name")
            if log.has_changed(session_id, (extent, window, listing, names)):
                yield from _read_session(connection, session_id, listing, log)
                yield from titles(session_id, *names)


def _read_session(
    connection: sqlite3.Connection, session_id: str, listing: Listing, log: ReadLog
) -> Iterator[Record]:
    session_log = OpenClawLog(session_id, listing, log)
    packed = (
        "event_zstd"
        if "event_zstd" in databases.columns(connection, "transcript_events")
        else "null"
    )
    query = f"select event_json, {packed} from transcript_events where session_id = ? order by seq"
    for number, (text, blob) in enumerate(connection.execute(query, [session_id]), 1):
        try:
            text = text or zstd.ZstdDecompressor().decompress(blob or b"", _LARGEST_EVENT_BYTES)
        except zstd.ZstdError as error:
            log.bad_line(None, f"{session_id}, row {number}: {error}")
        else:
            session_log.take_row(text, number)
    return session_log.records()


def _rows(connection: sqlite3.Connection, table: str, wanted: tuple[str, ...]) -> list[Row]:
    """List a table's rows, with those of the columns that this release has."""
    present = databases.columns(connection, table)
    columns = ", ".join(name for name in wanted if name in present)
    return list(map(dict, connection.execute(f"select {columns} from {table}"))) if columns else []


def _parent_id(window: Row, node: Row, windows: list[Row]) -> str | None:
    """Return the session that the spawning chat had when this one began."""
    spawner, began = window.get("spawned_by") or node.get("spawned_by"), window.get("created_at")
    earlier = (
        other["session_id"]
        for other in reversed(windows)
        if other.get("session_key") == spawner and (other.get("created_at") or 0) <= (began or 0)
    )
    return next(earlier, None) if spawner else None
