"""ChatGPT's data export: a ZIP, the folder that it unpacks to, or one of its JSON files."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers.base import Reader, ReadLog
from sessionette_ingest.readers.chatgpt.openings import holds_conversations
from sessionette_ingest.readers.data_exports import containers
from sessionette_ingest.records import Record

_ZIP_NAMES = r"[0-9a-f]{64}-\d{4}-\d\d-\d\d-|(?i:chatgpt|openai)|Conversations__"


class ChatGptReader(Reader):
    """The reader of ChatGPT's data exports."""

    source = "chatgpt"
    label = "ChatGPT"
    has_stores = False
    file_names = containers.FILE_NAMES

    def stores(self) -> Iterable[Path]:
        """Return no stores, since an export is wherever it was downloaded to."""
        return ()

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        return containers.holds(path, holds_conversations, _ZIP_NAMES)

    def is_transcript(self, path: Path) -> bool:
        """Keep no original: a ZIP also holds the account's details, and is read in slices."""
        return False

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.chatgpt.export import read_export

        return read_export(path, log)
