"""The archive's format: one SQL file for each version, only ever appended to."""

import sqlite3
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from sessionette_ingest.archive import fulltext

if TYPE_CHECKING:
    from sqlite_utils import Database

APPLICATION_ID = 0x53455353  # "SESS"
_STEPS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))
VERSION = len(_STEPS)


def migrate(connection: sqlite3.Connection) -> None:
    # Slow to import, and needed only when the format changes.
    from sqlite_utils import Database, Migrations

    database = Database(connection, execute_plugins=False, recursive_triggers=False)
    migrations = Migrations("sessionette")
    for version, step in enumerate(_STEPS, 1):
        apply = partial(_apply, step, version)
        migrations(name=step.stem)(apply)  # type: ignore[type-var]
    with database.atomic():
        migrations.apply(database)


def _apply(step: Path, version: int, database: "Database") -> None:
    for statement in _statements(step.read_text("utf-8")):
        database.execute(statement)
    fulltext.restore_missing(database.conn)
    database.execute(f"pragma application_id = {APPLICATION_ID}")
    database.execute(f"pragma user_version = {version}")


def _statements(script: str) -> Iterator[str]:
    """One at a time, because `executescript` would commit half a migration."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
