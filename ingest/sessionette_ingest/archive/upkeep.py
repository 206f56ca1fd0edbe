"""Rebuilding what is derived, and compacting or copying the file. None of it needs a transcript."""

import sqlite3
from pathlib import Path

from sessionette_ingest.archive import files
from sessionette_ingest.archive.batch import batch
from sessionette_ingest.archive.connection import transaction
from sessionette_ingest.archive.derived import fulltext, registry
from sessionette_ingest.errors import SessionetteError

ERASURE_PENDING = "erasure_pending"  # a fact: forgotten text may still be in the file's bytes
BEYOND_REINDEXING = (
    "The archive's file is damaged beyond what reindexing mends. Keep a copy of it, then restore "
    "a backup, or move it aside and run `sessionette ingest` to read the transcripts that remain."
)
_READER_PATIENCE_MS = 5000


def reindex(connection: sqlite3.Connection) -> None:
    try:
        _reindex(connection)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname.startswith("SQLITE_CORRUPT"):
            raise SessionetteError(BEYOND_REINDEXING) from error
        raise


def _reindex(connection: sqlite3.Connection) -> None:
    with transaction(connection):
        connection.execute("reindex")
        registry.rebuild_all(connection)
    connection.execute("analyze")


def reprice(connection: sqlite3.Connection) -> None:
    """Apply the rates of the installed genai-prices to every request."""
    with batch(connection, files.renames_in_force(connection)) as changes:
        changes.tables.prices.clear()
        changes.tables.reprice()
        changes.invalidate_all()


def refresh_statistics(connection: sqlite3.Connection) -> None:
    """The query planner needs them again whenever the archive has doubled."""
    size = connection.execute("pragma page_count").fetchone()[0]
    if size > 2 * int(files.fact(connection, "analyzed_pages") or 0):
        connection.execute("pragma analysis_limit = 2000")
        connection.execute("analyze")
        files.set_fact(connection, "analyzed_pages", str(size))


def vacuum(connection: sqlite3.Connection) -> None:
    """Deleted text survives in index segments, free pages and the WAL. This clears all three."""
    erasing = files.fact(connection, ERASURE_PENDING)
    with transaction(connection):
        for index in fulltext.INDEXES.values():
            index.command(connection, "rebuild" if erasing else "optimize")
    connection.execute("analyze")
    connection.execute("vacuum")
    connection.execute(f"pragma busy_timeout = {_READER_PATIENCE_MS}")
    blocked, *_ = connection.execute("pragma wal_checkpoint(truncate)").fetchone()
    if blocked:
        left = "the forgotten text is still in its bytes" if erasing else "it has not shrunk"
        raise SessionetteError(
            f"Another program is in the middle of reading the archive, so {left}. "
            "Close that program, then run `sessionette maintain --vacuum`."
        )
    files.set_fact(connection, ERASURE_PENDING, None)


def backup(connection: sqlite3.Connection, target: Path) -> None:
    """A consistent, compact copy in one file. A writer can carry on meanwhile."""
    try:
        target.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise SessionetteError(f"Cannot create {target}: {error.strerror}.") from error
    try:
        connection.execute("vacuum into ?", [str(target.absolute())])
    except BaseException:
        target.unlink()
        raise
