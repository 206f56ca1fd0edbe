"""Records which files the archive follows, how they looked, and how reading them went."""

import json
import os
import sqlite3
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from sessionette_ingest import times

STANDARD_STORES = ""  # as a feed


class Stamp(Struct, gc=False):
    """How a file and its companions looked when it was last read, and which reader read it."""

    reader: str  # and its version
    state: str
    companions: Sequence[str]


def stamp_of(connection: sqlite3.Connection, path: str) -> Stamp | None:
    """Return how a file looked when it was last read, without its companions."""
    query = "select reader, stamp from _stamps where path = ?"
    row = connection.execute(query, [storable(path)]).fetchone()
    return row and Stamp(row[0], row[1], ())


def storable(path: str) -> str:
    """Return a path as valid UTF-8, which SQLite needs and a file name need not be."""
    return path if path.isascii() else os.fsencode(path).decode(errors="backslashreplace")


def stamps(connection: sqlite3.Connection) -> dict[str, Stamp]:
    """Return the stamp of every file that has been read, by its path."""
    return _by_path(connection.execute("select * from _stamps"))


def stamps_under(connection: sqlite3.Connection, paths: Iterable[str]) -> dict[str, Stamp]:
    """Return the stamps of these files, and of the files in these folders."""
    query = "select * from _stamps where path = ?1 or (path > ?1 || ?2 and path < ?1 || ?3)"
    bounds = os.sep, chr(ord(os.sep) + 1)
    return _by_path(
        row for path in paths for row in connection.execute(query, [storable(path), *bounds])
    )


def is_transcript(connection: sqlite3.Connection, path: str) -> bool:
    """Tell whether a reader has recognised this file."""
    query = "select 1 from source_files where path = ? and source is not null"
    return connection.execute(query, [storable(path)]).fetchone() is not None


def accompanied_by(connection: sqlite3.Connection, path: str) -> list[str]:
    """List the files that have a companion at this path, or under it."""
    query = "select path from _stamps where instr(companions, ?)"
    return [found for (found,) in connection.execute(query, [os.fsencode(path)])]


def _by_path(rows: Iterable[tuple[str, str, str, bytes]]) -> dict[str, Stamp]:
    return {
        path: Stamp(reader, state, os.fsdecode(companions).split("\0") if companions else ())
        for path, reader, state, companions in rows
    }


def record_stamp(connection: sqlite3.Connection, path: str, stamp: Stamp) -> None:
    """Mark a file as read."""
    connection.execute(
        "replace into _stamps values (?, ?, ?, ?)",
        [storable(path), stamp.reader, stamp.state, os.fsencode("\0".join(stamp.companions))],
    )


def parts(connection: sqlite3.Connection) -> dict[str, bytes]:
    """Return what has been saved of the parts of each file of many sessions, by its path."""
    return dict(connection.execute("select path, parts from _parts"))


def record_parts(connection: sqlite3.Connection, path: str, saved: bytes) -> None:
    """Mark some or all of a file's parts as read."""
    connection.execute("replace into _parts values (?, ?)", [storable(path), saved])


def record_read(
    connection: sqlite3.Connection,
    path: str,
    source: str | None,
    status: str,
    bad_lines: int,
    gaps: Sequence[tuple[int, int | None]],
    problem: str | None,
    unknown_types: Mapping[str, int],
) -> int:
    """Record how reading a file went, and return its id in `source_files`."""
    unknown = json.dumps(unknown_types) if unknown_types else None
    runs = json.dumps(gaps) if gaps else None
    (file_id,) = connection.execute(
        """
        insert into source_files
            (path, source, status, bad_lines, problem, unknown_types, read_at, gaps)
        values (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) on conflict (path) do update set
            source = coalesce(?2, source), status = ?3, bad_lines = ?4, problem = ?5,
            unknown_types = ?6, read_at = ?7, gaps = ?8
        returning id
        """,
        [storable(path), source, status, bad_lines, problem, unknown, times.now(), runs],
    ).fetchone()
    return int(file_id)


def id_of(connection: sqlite3.Connection, path: str, source: str) -> int:
    """Return a file's id. One that the archive does not know is recorded as gone."""
    connection.execute(
        "insert or ignore into source_files (path, source, status) values (?, ?, 'gone')",
        [storable(path), source],
    )
    query = "select id from source_files where path = ?"
    return int(connection.execute(query, [storable(path)]).fetchone()[0])


def outdate_stamps(connection: sqlite3.Connection) -> None:
    """Have every file read again, by the next ingest that looks at it."""
    connection.execute("update _stamps set stamp = stamp || ' outdated'")
    connection.execute("delete from _parts")


def record_no_transcript(connection: sqlite3.Connection, path: str) -> None:
    """Record that a file is now empty or foreign, whatever it was when it was last read."""
    connection.execute(
        "delete from source_files where path = ? and source is null", [storable(path)]
    )
    connection.execute(
        "update source_files set status = 'gone', problem = 'no longer a transcript' "
        "where path = ?",
        [storable(path)],
    )


def record_gone(connection: sqlite3.Connection, paths: Iterable[str]) -> None:
    """Record that these files no longer exist. Their rows stay."""
    for path in paths:
        for table in ("_stamps", "_parts"):
            connection.execute(f"delete from {table} where path = ?", [path])
        connection.execute("update source_files set status = 'gone' where path = ?", [path])


def feeds(connection: sqlite3.Connection, machine: str) -> list[str]:
    """List the paths that the archive follows on this machine."""
    rows = connection.execute("select path from _feeds where machine = ?", [machine])
    return [path for (path,) in rows]


def follow(connection: sqlite3.Connection, machine: str, paths: Iterable[str]) -> None:
    """Add to the paths that the archive follows on this machine."""
    connection.executemany(
        "insert or ignore into _feeds values (?, ?)", ((machine, storable(path)) for path in paths)
    )
