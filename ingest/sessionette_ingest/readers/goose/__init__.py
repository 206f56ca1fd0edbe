"""Goose: `sessions/sessions.db`, and beside it a `<session>.jsonl` for each one before 1.10."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers import databases
from sessionette_ingest.readers.base import Reader, ReadLog, folder_from_environment
from sessionette_ingest.records import Record


class GooseReader(Reader):
    """The reader of Goose's database."""

    source = "goose"
    label = "Goose"
    file_names = r"sessions\.db"
    variables = ("GOOSE_PATH_ROOT", "XDG_DATA_HOME")
    resume_template = ("goose", "session", "--resume", "--session-id", "{}")

    def stores(self) -> Iterable[Path]:
        return [folder / "sessions" for folder in _data_folders()]

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        return path.suffix != ".jsonl" and databases.passes(
            path,
            lambda db: (
                databases.columns(db, "messages") >= {"content_json", "created_timestamp"}
                and "working_dir" in databases.columns(db, "sessions")
            ),
            if_unreadable=lambda: self.store_of(path) is not None,
        )

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.goose.database import read_database

        return read_database(path, log)


class GooseLogReader(Reader):
    """The reader of the files that Goose wrote before it had a database."""

    source = GooseReader.source
    label = GooseReader.label
    file_names = r".*\.jsonl"
    resume_template = GooseReader.resume_template

    def stores(self) -> Iterable[Path]:
        return GooseReader().stores()

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        return any(map(_is_goose_record, head[:2]))

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.goose.log import read_log

        return read_log(path, log)


def _is_goose_record(record: dict[str, Any]) -> bool:
    if record.keys() >= {"description", "message_count"}:
        return not record.keys().isdisjoint(("working_dir", "total_tokens"))
    return (
        record.keys() <= {"id", "role", "created", "content", "metadata"}
        and isinstance(record.get("created"), int)
        and isinstance(record.get("content"), list)
        and "role" in record
    )


def _data_folders() -> Iterator[Path]:
    if root := os.environ.get("GOOSE_PATH_ROOT"):
        yield Path(root).expanduser() / "data"
    if sys.platform == "win32":
        yield folder_from_environment("APPDATA", "~/AppData/Roaming") / "Block" / "goose" / "data"
    else:
        yield folder_from_environment("XDG_DATA_HOME", "~/.local/share") / "goose"
