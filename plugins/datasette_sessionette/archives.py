"""Which of Datasette's databases are archives."""

import sqlite3
from weakref import WeakKeyDictionary

from datasette_sessionette.plugin_api import Datasette, last_hookimpl
from sessionette import sql
from sessionette.search.sources import escape_fts
from sessionette_ingest.archive.schema import APPLICATION_ID

_names: WeakKeyDictionary[Datasette, list[str]] = WeakKeyDictionary()


@last_hookimpl
def prepare_connection(conn: sqlite3.Connection) -> None:
    """This also makes Datasette's write connection to an archive read-only."""
    if _is_archive(conn):
        sql.prepare(conn)
        conn.create_function("escape_fts", 1, escape_fts)


async def detect(datasette: Datasette) -> list[str]:
    databases = list(datasette.databases.items())
    _names[datasette] = [name for name, db in databases if await db.execute_fn(_is_archive)]
    return _names[datasette]


def names(datasette: Datasette) -> list[str]:
    return _names.get(datasette, [])


def _is_archive(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("pragma application_id").fetchone()[0] == APPLICATION_ID)
