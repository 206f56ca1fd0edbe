"""Opens an agent's own SQLite database without leaving a trace beside it."""

import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from sessionette_ingest.readers.base import ReadLog, UnreadableError
from sessionette_ingest.sqlite_files import uri_of


def is_database(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"


def is_part(path: Path) -> bool:
    """Tell whether the file is a database, or one of the files that SQLite keeps beside one."""
    return path.name.endswith(("-wal", "-shm", "-journal")) or is_database(path)


@contextmanager
def read_only(path: Path, log: ReadLog) -> Iterator[sqlite3.Connection]:
    """Open a database read-only, and turn SQLite's errors into `UnreadableError`."""
    # Even a read-only connection would create the -wal and -shm files of an idle database.
    wal = path.with_name(path.name + "-wal")
    in_use = log.consult(wal).exists()
    uri = uri_of(path, "mode=ro" if in_use else "immutable=1")
    try:
        with closing(sqlite3.connect(uri, uri=True)) as connection:
            connection.row_factory = sqlite3.Row
            connection.text_factory = lambda data: data.decode(errors="replace")
            if in_use:
                # Run as root, SQLite resets the WAL's owner on opening it. That is no change.
                connection.execute("pragma schema_version").fetchall()
                log.consult(wal)
            yield connection
    except sqlite3.Error as error:
        raise UnreadableError(f"cannot query the database ({error})") from error


def tables(connection: sqlite3.Connection) -> set[str]:
    return {
        row[0] for row in connection.execute("select name from sqlite_master where type = 'table'")
    }


def columns(connection: sqlite3.Connection, table: str) -> set[str]:
    return {row[0] for row in connection.execute("select name from pragma_table_info(?)", [table])}


def passes(
    path: Path, test: Callable[[sqlite3.Connection], bool], if_unreadable: Callable[[], bool]
) -> bool:
    """Tell whether the file is a database that passes a test.

    A reader claims an unreadable one in its own store, so that reading it says what is wrong.
    """
    if not is_database(path):
        return False
    try:
        with read_only(path, ReadLog()) as connection:
            return test(connection)
    except UnreadableError:
        return if_unreadable()


def has_columns(path: Path, signs: Mapping[str, set[str]], if_unreadable: bool) -> bool:
    """Tell whether the file is a database whose tables have these columns."""

    def has_them(connection: sqlite3.Connection) -> bool:
        if not tables(connection):  # so new that they are yet to come
            return if_unreadable
        return all(columns(connection, table) >= names for table, names in signs.items())

    return passes(path, has_them, lambda: if_unreadable)


def has_row(path: Path, query: str, *parameters: object) -> bool:
    """Tell whether a query finds anything. In a database that cannot be read, it does not."""
    if not path.is_file():  # SQLite would create it
        return False
    try:
        with read_only(path, ReadLog()) as connection:
            return connection.execute(query, parameters).fetchone() is not None
    except UnreadableError:
        return False
