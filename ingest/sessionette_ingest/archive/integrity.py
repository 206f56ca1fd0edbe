"""Looks for damage. It changes nothing: whatever it recomputes is rolled back."""

import re
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from sessionette_ingest.archive import connection as archive
from sessionette_ingest.archive import housekeeping
from sessionette_ingest.archive.derived.registry import verify_all


def check(path: Path, on_wait: Callable[[], None] | None = None) -> dict[str, list[str]]:
    """Run every check on an archive, and return the faults that each found, by its name."""
    archive.require(path)
    if archive.is_writable(path):
        with archive.open_to_write(path, on_wait, repair=False) as connection:
            return _check(connection)
    # FTS5 checks itself through an INSERT, so a read-only archive is checked as a copy.
    with (
        closing(archive.open_to_read(path)) as original,
        closing(sqlite3.connect("", isolation_level=None)) as copy,
    ):
        original.backup(copy)
        return _check(copy)


def remedy(faults: dict[str, list[str]]) -> str:
    """Return advice on repairing these faults.

    Indexes and totals can be rebuilt from the rows, but only if the rows' own pages are sound.
    """
    if not all(re.search("index|fts", fault) for fault in faults["sqlite"]):
        return housekeeping.BEYOND_REINDEXING
    return "The archive is damaged. Keep a copy of it, then run `sessionette maintain --reindex`."


def _check(connection: sqlite3.Connection) -> dict[str, list[str]]:
    faults: dict[str, list[str]] = {}
    for name, run in _CHECKS.items():
        connection.execute("begin")
        try:
            faults[name] = list(run(connection))
        except sqlite3.DatabaseError as error:
            faults[name] = [f"could not be checked: {error}"]
        finally:
            connection.rollback()
    return faults


def _sqlite(connection: sqlite3.Connection) -> Iterator[str]:
    results = connection.execute("pragma integrity_check(10)")
    return (result for (result,) in results if result != "ok")


def _foreign_keys(connection: sqlite3.Connection) -> Iterator[str]:
    broken = Counter((row[0], row[2]) for row in connection.execute("pragma foreign_key_check"))
    for (table, parent), count in broken.items():
        yield f"{count} of the rows in {table} point at nothing in {parent}"


_CHECKS: dict[str, Callable[[sqlite3.Connection], Iterator[str]]] = {
    "sqlite": _sqlite,
    "foreign_keys": _foreign_keys,
    "fulltext": partial(verify_all, heading="fulltext"),
    "rollups": partial(verify_all, heading="rollups"),
}
