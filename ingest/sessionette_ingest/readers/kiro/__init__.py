"""Kiro CLI: `sessions/cli/<session>.jsonl`, and the database of its classic interface."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers.base import Reader, ReadLog, folder_from_environment
from sessionette_ingest.records import Record

_IDENTIFYING_KINDS = ("Prompt", "AssistantMessage", "ToolResults")


class KiroReader(Reader):
    """The reader of Kiro CLI's session logs."""

    source = "kiro"
    label = "Kiro CLI"
    file_names = r".*\.jsonl"
    has_twin_stores = True
    variables = ("KIRO_HOME",)
    resume_template = ("kiro-cli", "chat", "--resume-id", "{}")

    def stores(self) -> Iterator[Path]:
        yield folder_from_environment("KIRO_HOME", "~/.kiro") / "sessions" / "cli"

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        return any(
            record.get("kind") in _IDENTIFYING_KINDS and record.keys() >= {"version", "data"}
            for record in head
        )

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.kiro.log import read_log

        return read_log(path, log)


class KiroDatabaseReader(Reader):
    """The reader of the conversations in Kiro CLI's database, which also holds its logins."""

    source = KiroReader.source
    label = KiroReader.label
    file_names = r"data\.sqlite3"
    has_twin_stores = True
    variables = ("XDG_DATA_HOME",)
    resume_template = KiroReader.resume_template

    def stores(self) -> Iterator[Path]:
        if sys.platform == "win32":
            folder = folder_from_environment("LOCALAPPDATA", "~/AppData/Local")
        elif sys.platform == "darwin":
            folder = Path.home() / "Library" / "Application Support"
        else:
            folder = folder_from_environment("XDG_DATA_HOME", "~/.local/share")
        yield folder / "kiro-cli" / "data.sqlite3"

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        from sessionette_ingest.readers import databases

        if path.suffix == ".jsonl" or not databases.is_database(path):
            return False
        from sessionette_ingest.readers.kiro.database import is_kiros

        return is_kiros(path)

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.kiro.database import read_database

        return read_database(path, log)
