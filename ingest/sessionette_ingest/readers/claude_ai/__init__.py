"""claude.ai's data export: a ZIP, the folder that it unpacks to, or one of its JSON files."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from sessionette_ingest.readers.base import Reader, ReadLog
from sessionette_ingest.readers.claude_ai import containers
from sessionette_ingest.records import Record


class ClaudeAiReader(Reader):
    """The reader of claude.ai's data exports."""

    source = "claude-ai"
    label = "claude.ai"
    version = 2
    file_names = rf"{containers.JSON_NAMES}|.*\.zip"

    def stores(self) -> Iterable[Path]:
        """Return no stores, since an export is wherever it was downloaded to."""
        return ()

    def recognises(self, path: Path, head: Sequence[dict[str, Any]]) -> bool:
        return containers.is_export(path)

    def read(self, path: Path, log: ReadLog) -> Iterable[Record]:
        from sessionette_ingest.readers.claude_ai.export import read_export

        return read_export(path, log)
