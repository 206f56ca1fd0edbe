"""Aider: one Markdown log in each project, to which every run is appended."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers.base import Reader, ReadLog
from sessionette_ingest.records import Record

HISTORY = ".aider.chat.history.md"
RUN_HEADING = "# aider chat started at "


class AiderReader(Reader):
    """The reader of Aider's chat history. Each run is a session."""

    source = "aider"
    label = "Aider"
    file_names = r".*aider\.chat\.history.*\.md"
    in_workspace = (HISTORY,)
    id_prefix = "aider_"
    variables = ("AIDER_CHAT_HISTORY_FILE",)
    resume_template = ("aider", "--restore-chat-history")

    def stores(self) -> Iterator[Path]:
        yield Path.home() / HISTORY
        if os.path.isabs(named := os.environ.get("AIDER_CHAT_HISTORY_FILE", "")):
            yield Path(named)

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        from sessionette_ingest.readers.compression import open_bytes

        if path.name == HISTORY:
            return True
        with open_bytes(path) as file:
            opening = file.read(100).decode("ascii", errors="ignore").replace("\0", "")
        return opening.lstrip().startswith(RUN_HEADING)

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.aider.history import read_history

        return read_history(path, log)
