"""Read-only SQL on an archive, and the functions that canned queries rely on."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from sessionette import dates
from sessionette.db import filters, value_limit
from sessionette_ingest import paths
from sessionette_ingest.archive import diagnosis
from sessionette_ingest.archive.binding import json_list
from sessionette_ingest.archive.connection import decode_text, open_to_read
from sessionette_ingest.errors import SessionetteError, was_interrupted

Row = dict[str, Any]

_MAPPED_BYTES = 2 << 30  # a scan of mapped pages takes two thirds of the time
_STEPS_BETWEEN_SIGNAL_CHECKS = 20_000
_DESCRIBING_PRAGMAS = frozenset(
    "table_info table_xinfo table_list index_list index_info foreign_key_list data_version".split()
)


class Result(NamedTuple):
    """A query's column names, and its rows, which can be read only once."""

    columns: list[str]
    rows: Iterator[Sequence[Any]]

    def dicts(self) -> Iterator[Row]:
        return (dict(zip(self.columns, row, strict=True)) for row in self.rows)


def connect(archive: Path) -> sqlite3.Connection:
    """Open an archive read-only, with the SQL functions that canned queries use."""
    connection = open_to_read(archive)
    prepare(connection)
    # Python notices Ctrl-C only while it runs code of its own. SQLite then reports an interrupt.
    connection.set_progress_handler(lambda: None, _STEPS_BETWEEN_SIGNAL_CHECKS)
    return connection


def path_of(connection: sqlite3.Connection) -> Path:
    """Return the file that a connection reads. A temporary archive's is the null device."""
    (row,) = connection.execute("select file from pragma_database_list where name = 'main'")
    return Path(row[0] or os.devnull)


def prepare(connection: sqlite3.Connection) -> None:
    """Make a connection read-only, for SQL that we did not write, and add our SQL functions."""
    connection.execute("pragma query_only = on")
    connection.execute(f"pragma mmap_size = {_MAPPED_BYTES}")
    # Forbidding ATTACH also stops VACUUM INTO, which attaches its target.
    connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
    # Deterministic within a statement, which lets SQLite call them once and use an index.
    for name, function in (
        ("since_time", _bound(dates.since, open_end="")),
        ("until_time", _bound(dates.until, open_end="9999")),
        ("casefold", lambda text: text and str(text).casefold()),
        ("choices", lambda text: json_list(filters.alternatives(str(text)))),
        ("name_patterns", lambda text: json_list(filters.name_patterns(str(text)))),
        ("path_pattern", path_pattern),
    ):
        connection.create_function(name, 1, function, deterministic=True)
    for name in ("printf", "format"):
        connection.create_function(name, -1, value_limit.Printf(), deterministic=True)


@contextmanager
def snapshot(connection: sqlite3.Connection) -> Iterator[None]:
    """Let several statements see the same data, although a writer may commit between them."""
    if connection.in_transaction:
        yield
        return
    row_factory, text_factory = connection.row_factory, connection.text_factory
    connection.row_factory, connection.text_factory = None, decode_text  # faster than Datasette's
    connection.execute("begin")
    try:
        yield
    finally:
        connection.rollback()
        connection.row_factory, connection.text_factory = row_factory, text_factory


def limit_time(connection: sqlite3.Connection, seconds: float) -> None:
    """Interrupt any query that is running on the connection `seconds` from now, or later."""
    deadline = time.monotonic() + seconds
    connection.set_progress_handler(lambda: time.monotonic() > deadline, 1000)


def forbid_settings(connection: sqlite3.Connection) -> None:
    """Refuse every pragma but those that describe the database.

    In a server some pragmas, such as the heap limit, would outlast the connection.
    """

    def authorize(action: int, name: str | None, *_: str | None) -> int:
        is_setting = action == sqlite3.SQLITE_PRAGMA and name not in _DESCRIBING_PRAGMAS
        return sqlite3.SQLITE_DENY if is_setting else sqlite3.SQLITE_OK

    connection.set_authorizer(authorize)


def run(
    connection: sqlite3.Connection, sql: str, parameters: Mapping[str, Any] | Sequence[Any] = ()
) -> Result:
    """Run a statement and stream its rows, with no limit on their number."""
    with _explained():
        cursor = connection.execute(sql, parameters)

    def rows() -> Iterator[Sequence[Any]]:
        with _explained():
            while chunk := cursor.fetchmany(64):
                yield from chunk

    return Result([column[0] for column in cursor.description or ()], rows())


def select(
    connection: sqlite3.Connection, sql: str, parameters: Mapping[str, Any] | Sequence[Any] = ()
) -> list[Row]:
    """Run a statement and return all of its rows as dictionaries."""
    return list(run(connection, sql, parameters).dicts())


def path_pattern(path: str) -> str:
    """Turn a path into a GLOB for paths written with `/`.

    A relative path matches the end of a full one.
    """
    # `[id]` in a path is far more often a folder's name than a class of characters.
    pattern = str(path).replace("\\", "/").removeprefix("./").replace("[", "[[]")
    if pattern.startswith("~/"):
        pattern = Path.home().as_posix() + pattern[1:]
    pattern += "*" if pattern.endswith("/") else ""
    return (
        pattern if pattern.startswith(("/", "*")) or paths.is_windows(pattern) else f"*/{pattern}"
    )


@contextmanager
def _explained() -> Iterator[None]:
    """Turn SQLite's errors into messages that a user can act on."""
    try:
        yield
    except sqlite3.Error as error:
        if any(word in str(error) for word in ("readonly", "too many attached", "not authorized")):
            raise SessionetteError("Queries can only read, and only from the archive.") from error
        if diagnosis.has_code(error, "TOOBIG"):
            raise SessionetteError(value_limit.REFUSAL) from error
        if was_interrupted(error):
            raise SessionetteError("The query passed its time limit. Narrow it.") from error
        if diagnosis.has_code(error, "CORRUPT", "IOERR", "BUSY", "FULL"):
            raise SessionetteError(
                f"Cannot read the archive: {diagnosis.explain(error)}"
            ) from error
        raise SessionetteError(f"SQL error: {str(error).rstrip('.')}.") from error


def _bound(parse: Callable[[str, datetime], str | None], open_end: str) -> Callable[[Any], str]:
    """Make an SQL function that parses a date, and gives `open_end` where there is no bound."""
    return lambda text: parse(str(text or ""), dates.local_now()) or open_end
