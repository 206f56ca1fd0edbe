"""Tells which store a file belongs to, by its content."""

from pathlib import Path

from sessionette_ingest.readers import READERS, jsonl
from sessionette_ingest.readers.base import Reader, ReadLog


def recognise(path: Path, log: ReadLog) -> Reader | None:
    """The reader for a file, judged on as few of its first lines as will do."""
    head = log.head
    for record in jsonl.head(path, log):
        head.append(record)
        if reader := next((reader for reader in READERS if reader.recognises(path, head)), None):
            return reader
    return next((reader for reader in READERS if reader.recognises(path, head)), None)
