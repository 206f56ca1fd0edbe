"""Which of Datasette's databases are archives."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from weakref import WeakKeyDictionary

from datasette.database import Database

from datasette_sessionette.plugin_api import Datasette, last_hookimpl
from sessionette.db import sql
from sessionette.db.text_tables import escape_fts
from sessionette_ingest.archive.connection import connect_to_read, open_to_read
from sessionette_ingest.archive.schema import APPLICATION_ID

_names: WeakKeyDictionary[Datasette, list[str]] = WeakKeyDictionary()


@last_hookimpl
def prepare_connection(conn: sqlite3.Connection) -> None:
    """Give a connection to an archive our SQL functions, and make it read-only.

    That includes Datasette's write connection.
    """
    if _is_archive(conn):
        sql.prepare(conn)
        conn.create_function("escape_fts", 1, escape_fts)


def names(datasette: Datasette) -> list[str]:
    """Return the names of the databases that are archives.

    This is not async, because routes are registered before Datasette has started.
    """
    if datasette not in _names:
        _names[datasette] = [name for name, db in datasette.databases.items() if _holds_archive(db)]
    return _names[datasette]


def _holds_archive(database: Database) -> bool:
    if database.is_memory or not database.path:
        return False
    with suppress(sqlite3.Error), closing(connect_to_read(Path(database.path))) as connection:
        is_archive = _is_archive(connection)
        if is_archive and database.is_mutable:  # so that an older format is upgraded first
            open_to_read(Path(database.path)).close()
        return is_archive
    return False


def _is_archive(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("pragma application_id").fetchone()[0] == APPLICATION_ID)
