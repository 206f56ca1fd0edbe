"""Amp: `threads/T-<id>.json`, and the same document as `amp threads export` prints it."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers import editors
from sessionette_ingest.readers.base import Reader, ReadLog, folder_from_environment
from sessionette_ingest.readers.data_exports import containers
from sessionette_ingest.records import Record

_THREAD_ID = r'"id"\s*:\s*"T-[\w-]{6,}"'


class AmpReader(Reader):
    """The reader of Amp's threads."""

    source = "amp"
    label = "Amp"
    file_names = r"T-.*\.json"
    id_prefix = "T-"
    variables = ("XDG_DATA_HOME", *editors.VARIABLES)
    resume_template = ("amp", "threads", "continue", "{}")

    def stores(self) -> Iterator[Path]:
        yield folder_from_environment("XDG_DATA_HOME", "~/.local/share") / "amp" / "threads"
        for folder in filter(None, map(os.environ.get, ("LOCALAPPDATA", "APPDATA"))):
            yield Path(folder, "amp", "threads")
        for user in editors.user_folders():
            yield user / "globalStorage" / "sourcegraph.amp" / "threads3"

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        opening = containers.opening(path)
        is_thread = re.match(r"\s*\{", opening) and re.search(_THREAD_ID, opening)
        return bool(is_thread and re.search(r'"messages"\s*:\s*\[', opening))

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.amp.thread import read_thread

        return read_thread(path, log)
