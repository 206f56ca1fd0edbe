"""How far a long ingest has come, kept in the archive so that any reader of it can say so."""

import json
import sqlite3
import time
from typing import NamedTuple

from sessionette_ingest.archive import facts

_FACT = "ingest_progress"
_SILENT_SECONDS = 300  # an ingest that has reported nothing for this long was killed


class IngestProgress(NamedTuple):
    """The number of files that a running ingest has read, and that it set out to read."""

    read: int
    total: int

    def __str__(self) -> str:
        return f"Still reading transcripts, newest first: {self.read:,} of {self.total:,} files."


def current(connection: sqlite3.Connection) -> IngestProgress | None:
    """Return the progress of the ingest that is running, if one is."""
    read, total, at = json.loads(facts.get(connection, _FACT) or "[0, 0, 0]")
    is_running = read < total and time.time() - at < _SILENT_SECONDS
    return IngestProgress(read, total) if is_running else None


def record(connection: sqlite3.Connection, progress: IngestProgress) -> None:
    """Store the progress, within the transaction that holds the files that it counts."""
    facts.put(connection, _FACT, json.dumps([*progress, time.time()]))


def clear(connection: sqlite3.Connection) -> None:
    connection.execute("delete from _facts where name = ?", [_FACT])
