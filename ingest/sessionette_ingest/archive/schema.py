"""The archive's format: one SQL file for each version, only ever appended to.

A migration changes only tables and stored rows. After the last one, all derived data is rebuilt.
That fills any new derived table, and mends whatever an earlier release derived wrongly.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database

APPLICATION_ID = 0x53455353  # "SESS"
STEPS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))
VERSION = len(STEPS)

# Takes a number of steps, and gives the function that reports some of them as done.
ProgressBar = Callable[[int], AbstractContextManager[Callable[[int], None]]]


def _no_progress_bar(steps: int) -> AbstractContextManager[Callable[[int], None]]:
    return nullcontext(lambda done: None)


# Any command may be the first to open an old archive, so the front end sets this once.
upgrade_progress: ContextVar[ProgressBar] = ContextVar("upgrade_progress", default=_no_progress_bar)


def migrate(connection: sqlite3.Connection, derive: bool = True) -> None:
    """Bring an empty or older archive to the current format, in one transaction."""
    # Slow to import, and needed only when the format changes.
    from sqlite_utils import Database, Migrations

    from sessionette_ingest.archive import housekeeping, pricing
    from sessionette_ingest.archive.derived import registry

    is_upgrade = connection.execute("pragma user_version").fetchone()[0] > 0
    progress_bar = upgrade_progress.get() if is_upgrade and derive else _no_progress_bar
    database = Database(connection, execute_plugins=False, recursive_triggers=False)
    migrations = Migrations("sessionette")
    for version, step in enumerate(STEPS, 1):
        migrations(name=step.stem)(partial(_apply, step, version))  # type: ignore[type-var]
    with progress_bar(len(registry.DERIVED)) as advance, database.atomic():
        migrations.apply(database)
        if derive:
            registry.rebuild_all(connection, advance)
    if is_upgrade and derive:
        housekeeping.update_prices(connection, pricing.configured(connection))


def _apply(step: Path, version: int, database: "Database") -> None:
    for statement in _statements(step.read_text("utf-8")):
        database.execute(statement)
    database.execute(f"pragma application_id = {APPLICATION_ID}")
    database.execute(f"pragma user_version = {version}")


def _statements(script: str) -> Iterator[str]:
    """Split a script into statements, because `executescript` would commit half a migration."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
