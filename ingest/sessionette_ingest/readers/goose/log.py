"""Reads a file from before the database: a header, and then a message to a line."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from sessionette_ingest.readers import jsonl
from sessionette_ingest.readers.base import ReadLog
from sessionette_ingest.readers.goose import session
from sessionette_ingest.readers.goose.shapes import Header, Turn
from sessionette_ingest.readers.jsonl import Place
from sessionette_ingest.records import Record


def read_log(path: Path, log: ReadLog) -> Iterator[Record]:
    """Yield the file's session with the id and keys that it has in the database, if migrated."""
    header, turns = Header(), list[tuple[Turn, int | None]]()

    def take(record: dict[str, Any], place: Place) -> None:
        nonlocal header
        if "role" in record:
            turns.append((msgspec.convert(record, Turn), place.line))
        elif "description" in record or "working_dir" in record:
            header = msgspec.convert(record, Header)
        else:
            log.unknown_types[str(record.get("type"))] += 1

    jsonl.read(path, dict[str, Any], take, log)
    is_in_store = log.home_of(path).parent.name == "sessions"  # where Goose goes by the file's name
    header.id = path.stem if is_in_store else header.id or path.stem
    return session.records(header, turns, [], None, log)
