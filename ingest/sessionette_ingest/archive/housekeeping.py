"""Rebuilding what is derived, and compacting or copying the file. None of it needs a transcript."""

import sqlite3
from pathlib import Path

from sessionette_ingest.archive import diagnosis, facts
from sessionette_ingest.archive.batch import batch
from sessionette_ingest.archive.connection import transaction
from sessionette_ingest.archive.derived import fulltext, registry
from sessionette_ingest.archive.derived.vocabulary import VOCABULARIES
from sessionette_ingest.archive.pricing import Configured
from sessionette_ingest.errors import SessionetteError

ERASURE_PENDING = "erasure_pending"  # a fact: forgotten text may still be in the file's bytes
BEYOND_REINDEXING = f"The archive is damaged beyond what reindexing mends. {diagnosis.RECOVERY}"
_READER_PATIENCE_MS = 5000


def reindex(connection: sqlite3.Connection) -> None:
    """Rebuild the indexes and all derived data from the stored rows."""
    try:
        _reindex(connection)
    except sqlite3.DatabaseError as error:
        if diagnosis.has_code(error, "CORRUPT"):
            raise SessionetteError(BEYOND_REINDEXING) from error
        raise


def _reindex(connection: sqlite3.Connection) -> None:
    with transaction(connection):
        connection.execute("reindex")
        registry.rebuild_all(connection)
    connection.execute("analyze")


def update_prices(connection: sqlite3.Connection, configured: Configured) -> None:
    """Take in these prices and a new price list, for the requests that they affect."""
    with batch(connection, facts.renames_in_force(connection)) as changes:
        changes.apply_prices(configured)


def reprice(connection: sqlite3.Connection, configured: Configured) -> None:
    """Apply these prices, and the rates of the installed list, to every request."""
    with batch(connection, facts.renames_in_force(connection)) as changes:
        changes.tables.prices.configure(configured)
        changes.tables.prices.renew()
        changes.tables.reprice()
        changes.invalidate_all()


def refresh_statistics(connection: sqlite3.Connection) -> None:
    """Gather the query planner's statistics again if the archive has doubled in size."""
    size = connection.execute("pragma page_count").fetchone()[0]
    if size > 2 * int(facts.get(connection, "analyzed_pages") or 0):
        connection.execute("pragma analysis_limit = 2000")
        connection.execute("analyze")
        facts.put(connection, "analyzed_pages", str(size))


def refresh_vocabularies(connection: sqlite3.Connection) -> None:
    """List the words of each index again, if many rows have come or changed since the last time."""
    for vocabulary in VOCABULARIES.values():
        if vocabulary.is_outdated(connection):
            with transaction(connection):
                vocabulary.list_words(connection)


def vacuum(connection: sqlite3.Connection) -> None:
    """Compact the file, and clear deleted text from index segments, free pages and the WAL."""
    erasing = facts.get(connection, ERASURE_PENDING)
    with transaction(connection):
        for index in fulltext.INDEXES.values():
            index.command(connection, "rebuild" if erasing else "optimize")
        for vocabulary in VOCABULARIES.values():
            vocabulary.list_words(connection)
    connection.execute("analyze")
    connection.execute("vacuum")
    connection.execute(f"pragma busy_timeout = {_READER_PATIENCE_MS}")
    blocked, *_ = connection.execute("pragma wal_checkpoint(truncate)").fetchone()
    if blocked or not _has_shrunk(connection):
        left = "the forgotten text is still in its bytes" if erasing else "it has not shrunk"
        raise SessionetteError(
            f"Another program is reading the archive, so {left}. "
            "Close that program, then run `sessionette maintain --vacuum`."
        )
    facts.put(connection, ERASURE_PENDING, None)


def _has_shrunk(connection: sqlite3.Connection) -> bool:
    """Tell whether the files end with their last page.

    On Windows, SQLite does not truncate a file that is memory-mapped, and reports no error.
    """
    path, size = connection.execute(
        "select file, page_count * page_size "
        "from pragma_database_list, pragma_page_count, pragma_page_size where name = 'main'"
    ).fetchone()
    log = Path(f"{path}-wal")
    return Path(path).stat().st_size <= size and not (log.exists() and log.stat().st_size)
