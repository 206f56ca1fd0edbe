"""Works out what the `query` command should run: a canned query, a whole table, or SQL."""

import re
import sqlite3
from collections.abc import Mapping
from typing import Any, NamedTuple

from sessionette.config import Config
from sessionette.db import canned, sql, value_limit
from sessionette.db.canned import CannedQuery
from sessionette_ingest.errors import SessionetteError, UsageError


class Query(NamedTuple):
    """A statement to run, and whether it came from a canned query or a table's name."""

    statement: str
    canned: CannedQuery | None = None
    is_table: bool = False

    def run(self, connection: sqlite3.Connection, values: Mapping[str, Any]) -> sql.Result:
        value_limit.apply(connection)
        if self.canned:
            return self.canned.run(connection, values)
        if self.is_table and values:
            raise UsageError("A table takes no parameters. Filter it with SQL.")
        return sql.run(connection, self.statement, values)


def resolve(connection: sqlite3.Connection, config: Config, name_or_sql: str) -> Query:
    """Return the canned query or table of this name, or else take the text as SQL.

    A name may be typed with hyphens for its underscores.
    """
    known, name = canned.load(config.query_folders), name_or_sql.replace("-", "_")
    if query := known.get(name_or_sql) or known.get(name):
        return Query(query.sql, query)
    if not re.fullmatch(r"[\w.]*", name):
        return Query(name_or_sql)
    if not connection.execute("select 1 from pragma_table_info(?)", [name]).fetchone():
        raise SessionetteError(
            f"No canned query or table is called `{name_or_sql}`. "
            "`sessionette query` lists the queries."
        )
    return Query(f'select * from "{name}"', is_table=True)
