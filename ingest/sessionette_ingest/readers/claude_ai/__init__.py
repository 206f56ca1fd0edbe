"""claude.ai's data export: a ZIP, the folder that it unpacks to, or one of its JSON files."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers.base import Reader, ReadLog
from sessionette_ingest.readers.claude_ai import openings
from sessionette_ingest.readers.data_exports import containers
from sessionette_ingest.records import Record

_ZIP_NAMES = r"data-.*batch-\d+|conversations-\d+"


class ClaudeAiReader(Reader):
    """The reader of claude.ai's data exports."""

    source = "claude-ai"
    label = "claude.ai"
    has_stores = False
    version = 2
    file_names = containers.FILE_NAMES

    def stores(self) -> Iterable[Path]:
        """Return no stores, since an export is wherever it was downloaded to."""
        return ()

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        is_export = containers.holds(path, openings.holds_conversations, _ZIP_NAMES)
        return is_export or openings.is_manifest(containers.opening(path))

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.claude_ai.export import read_export

        return read_export(path, log)
