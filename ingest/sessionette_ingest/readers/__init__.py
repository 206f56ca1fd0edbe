"""The registry of readers, one for each store."""

from collections.abc import Sequence
from pathlib import Path

from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.base import Reader, ReadLog
from sessionette_ingest.readers.claude import ClaudeReader
from sessionette_ingest.readers.codex import CodexReader
from sessionette_ingest.readers.dsh import DshReader

READERS: Sequence[Reader] = (
    ClaudeReader(),
    CodexReader(),
    DshReader(),
)


def recognise(path: Path, log: ReadLog) -> Reader | None:
    """The reader for a file, judged on as few of its first lines as will do."""
    head = []
    for record in jsonl.head(path, log):
        head.append(record)
        if reader := next((reader for reader in READERS if reader.recognises(path, head)), None):
            return reader
    return next((reader for reader in READERS if reader.recognises(path, head)), None)
