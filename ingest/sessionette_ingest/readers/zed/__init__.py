"""Zed: one SQLite database, `threads/threads.db`, with a thread's JSON in each row."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers import databases
from sessionette_ingest.readers.base import Reader, ReadLog, folder_from_environment
from sessionette_ingest.records import Record

_FLATPAK = "~/.var/app/dev.zed.Zed/data/zed"


class ZedReader(Reader):
    """The reader of the threads of Zed's own agent."""

    source = "zed"
    label = "Zed"
    file_names = r"threads\.db"
    variables = ("XDG_DATA_HOME",)

    def stores(self) -> Iterable[Path]:
        return [folder / "threads" / "threads.db" for folder in _data_folders()]

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        return path.suffix != ".jsonl" and databases.passes(
            path,
            lambda db: databases.columns(db, "threads") >= {"summary", "data_type", "data"},
            if_unreadable=lambda: self.store_of(path) is not None,
        )

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.zed.database import read_threads

        return read_threads(path, log)


def _data_folders() -> Iterator[Path]:
    if sys.platform == "win32":
        yield folder_from_environment("LOCALAPPDATA", "~/AppData/Local") / "Zed"
    elif sys.platform == "darwin":
        yield Path.home() / "Library" / "Application Support" / "Zed"
    else:
        yield folder_from_environment("XDG_DATA_HOME", "~/.local/share") / "zed"
        yield from filter(Path.is_dir, [Path(_FLATPAK).expanduser()])
