"""Tells which store a file belongs to, by its content."""

from pathlib import Path

from sessionette_ingest.readers import BUILT_IN, all_readers, databases, jsonl
from sessionette_ingest.readers.base import Reader, ReadLog


def recognise(path: Path, log: ReadLog) -> Reader | None:
    """Return the reader for a file, judged on as few of its first lines as will do."""
    readers = all_readers()

    def claimant() -> Reader | None:
        return next((reader for reader in readers if _recognises(reader, path, log)), None)

    # A database's raw pages are no lines, and may hold logins.
    for record in () if databases.is_database(path) else jsonl.head(path, log):
        log.head.append(record)
        if reader := claimant():
            return reader
    return claimant()


def _recognises(reader: Reader, path: Path, log: ReadLog) -> bool:
    """Ask one reader about the file. A plugin's error is logged, so the rest are still asked."""
    try:
        return reader.recognises(path, log.head)
    except Exception as error:
        if reader in BUILT_IN:
            raise
        log.problems.append(f"the reader `{reader.source}` failed with {error!r}")
        return False
